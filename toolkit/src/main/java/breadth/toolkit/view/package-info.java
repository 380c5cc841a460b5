/** What the page shows of a board. */
@NullMarked
package breadth.toolkit.view;

import org.jspecify.annotations.NullMarked;
