/** Picks some of a file's boards, and works through them on several threads. */
@NullMarked
package breadth.toolkit.batch;

import org.jspecify.annotations.NullMarked;
