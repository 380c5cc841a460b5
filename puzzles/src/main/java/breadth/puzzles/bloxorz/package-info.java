/** Bloxorz: plain search over a state with a shape. */
@NullMarked
package breadth.puzzles.bloxorz;

import org.jspecify.annotations.NullMarked;
