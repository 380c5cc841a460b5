/** Values on their way to becoming JSON. */
@NullMarked
package breadth.puzzles.json;

import org.jspecify.annotations.NullMarked;
