/** Reads someone's answers and says what is wrong with them. */
@NullMarked
package breadth.puzzles.check;

import org.jspecify.annotations.NullMarked;
