/** Pictures, JSON and recordings of a board and its solution. */
@NullMarked
package breadth.toolkit.draw;

import org.jspecify.annotations.NullMarked;
