/** The check command. */
@NullMarked
package breadth.cli.check;

import org.jspecify.annotations.NullMarked;
