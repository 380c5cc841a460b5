/** Sokoban: levels, their files, and routes through them. */
@NullMarked
package breadth.puzzles.sokoban;

import org.jspecify.annotations.NullMarked;
