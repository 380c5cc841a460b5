/** Reading files as people have them, with errors that say where and why. */
@NullMarked
package breadth.puzzle.input;

import org.jspecify.annotations.NullMarked;
