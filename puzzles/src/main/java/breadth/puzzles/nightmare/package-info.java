/** Nightmare II: two searches that meet, against a clock. */
@NullMarked
package breadth.puzzles.nightmare;

import org.jspecify.annotations.NullMarked;
