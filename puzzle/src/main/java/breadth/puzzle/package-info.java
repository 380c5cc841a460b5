/** All that a puzzle file needs. Start at {@link breadth.puzzle.Puzzle}. */
@NullMarked
package breadth.puzzle;

import org.jspecify.annotations.NullMarked;
