/**
 * Breadth-first search over implicit state spaces. Describe the moves as a {@link
 * breadth.search.Space} or a {@link breadth.search.LongSpace}, then ask a {@link
 * breadth.search.Search}.
 */
@NullMarked
package breadth.search;

import org.jspecify.annotations.NullMarked;
