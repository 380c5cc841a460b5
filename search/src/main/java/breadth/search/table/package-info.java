/** The primitive lists, sets and codebooks in which a search keeps its states. Not exported. */
@NullMarked
package breadth.search.table;

import org.jspecify.annotations.NullMarked;
