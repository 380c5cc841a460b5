/** The entry point, and the list of commands. */
@NullMarked
package breadth.cli;

import org.jspecify.annotations.NullMarked;
