/** What every puzzle offers to the commands. */
@NullMarked
package breadth.puzzles;

import org.jspecify.annotations.NullMarked;
