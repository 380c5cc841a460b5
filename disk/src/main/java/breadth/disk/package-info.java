/** Breadth-first search beyond memory. Start at {@link breadth.disk.ExternalSearch}. */
@NullMarked
package breadth.disk;

import org.jspecify.annotations.NullMarked;
