/** What runs the tasks of a search, and the engine that runs them on this machine. */
@NullMarked
package breadth.disk.engine;

import org.jspecify.annotations.NullMarked;
