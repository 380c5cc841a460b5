/**
 * The searches themselves. They work on longs, and know none of the library's public types. Start
 * at {@link breadth.search.engine.Layers}.
 */
@NullMarked
package breadth.search.engine;

import org.jspecify.annotations.NullMarked;
