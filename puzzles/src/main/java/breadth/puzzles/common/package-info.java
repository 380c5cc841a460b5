/** What several of the built-in puzzles share. */
@NullMarked
package breadth.puzzles.common;

import org.jspecify.annotations.NullMarked;
