/** What every command shares: arguments, help, files, output and exit statuses. */
@NullMarked
package breadth.cli.shell;

import org.jspecify.annotations.NullMarked;
