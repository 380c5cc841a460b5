/** Searches a puzzle's rules beyond memory: on disk, or on a cluster. */
@NullMarked
package breadth.toolkit.external;

import org.jspecify.annotations.NullMarked;
