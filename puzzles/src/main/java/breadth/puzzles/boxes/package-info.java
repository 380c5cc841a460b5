/** Pushing Boxes: two costs, and a search inside a search. */
@NullMarked
package breadth.puzzles.boxes;

import org.jspecify.annotations.NullMarked;
