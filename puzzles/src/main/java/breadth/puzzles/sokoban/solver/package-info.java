/** The optimal Sokoban search, and what it may safely skip. */
@NullMarked
package breadth.puzzles.sokoban.solver;

import org.jspecify.annotations.NullMarked;
