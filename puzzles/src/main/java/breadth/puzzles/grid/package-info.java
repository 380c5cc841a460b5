/** Boards as arrays of cells, and pictures of them. */
@NullMarked
package breadth.puzzles.grid;

import org.jspecify.annotations.NullMarked;
