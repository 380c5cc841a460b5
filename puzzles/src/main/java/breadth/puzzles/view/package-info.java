/** Records searches and routes, for a page to play back. */
@NullMarked
package breadth.puzzles.view;

import org.jspecify.annotations.NullMarked;
