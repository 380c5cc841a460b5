/** What the page shows of a board. */
@NullMarked
package breadth.viewer.recording;

import org.jspecify.annotations.NullMarked;
