/** Reads boards from files as people have them. */
@NullMarked
package breadth.puzzles.input;

import org.jspecify.annotations.NullMarked;
