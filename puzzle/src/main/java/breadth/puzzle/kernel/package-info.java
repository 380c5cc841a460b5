/** Grids as flat arrays, for solvers that work on indices. */
@NullMarked
package breadth.puzzle.kernel;

import org.jspecify.annotations.NullMarked;
