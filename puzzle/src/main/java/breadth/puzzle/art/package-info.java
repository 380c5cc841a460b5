/** Pictures, JSON and recordings of a board and its solution. */
@NullMarked
package breadth.puzzle.art;

import org.jspecify.annotations.NullMarked;
