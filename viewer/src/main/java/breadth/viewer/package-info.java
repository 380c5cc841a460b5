/** Writes one web page that replays the search and the solution of each board. */
@NullMarked
package breadth.viewer;

import org.jspecify.annotations.NullMarked;
