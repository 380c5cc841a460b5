/** From one layer to the next, as tasks that threads or a cluster can run. */
@NullMarked
package breadth.disk.step;

import org.jspecify.annotations.NullMarked;
