/** Makes boards that keep a judge's promises. */
@NullMarked
package breadth.puzzles.generate;

import org.jspecify.annotations.NullMarked;
