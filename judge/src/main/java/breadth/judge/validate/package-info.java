/** Holds an input to its judge's exact format and promises. */
@NullMarked
package breadth.judge.validate;

import org.jspecify.annotations.NullMarked;
