/** A bit-parallel kernel, for when a count of moves is all that is wanted. */
@NullMarked
package breadth.puzzles.flood;

import org.jspecify.annotations.NullMarked;
