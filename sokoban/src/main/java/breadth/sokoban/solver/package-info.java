/** The Sokoban solver: its searches, and what they may safely skip. Start at {@code Portfolio}. */
@NullMarked
package breadth.sokoban.solver;

import org.jspecify.annotations.NullMarked;
