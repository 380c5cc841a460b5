/** Matrix distance: search from many sources at once. */
@NullMarked
package breadth.puzzles.matrix;

import org.jspecify.annotations.NullMarked;
