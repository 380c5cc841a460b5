/** Circuit repair: moves that cost 0 or 1. */
@NullMarked
package breadth.puzzles.circuit;

import org.jspecify.annotations.NullMarked;
