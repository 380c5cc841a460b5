/** Answers a level designer's questions. */
@NullMarked
package breadth.puzzles.analyze;

import org.jspecify.annotations.NullMarked;
