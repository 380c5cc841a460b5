/** The list of puzzles. */
@NullMarked
package breadth.puzzles.catalog;

import org.jspecify.annotations.NullMarked;
