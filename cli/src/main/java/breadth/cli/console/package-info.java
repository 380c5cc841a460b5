/** The standard streams, error messages and exit statuses. */
@NullMarked
package breadth.cli.console;

import org.jspecify.annotations.NullMarked;
