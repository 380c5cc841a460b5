/** Compiling a user's puzzle file, and keeping the result. */
@NullMarked
package breadth.cli.load;

import org.jspecify.annotations.NullMarked;
