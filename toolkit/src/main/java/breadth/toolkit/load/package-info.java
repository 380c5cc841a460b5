/** Compiling a user's puzzle file, and keeping the result. */
@NullMarked
package breadth.toolkit.load;

import org.jspecify.annotations.NullMarked;
