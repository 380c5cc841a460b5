/**
 * Packs objects into longs and unpacks them, with no help from their author. Start at {@link
 * breadth.search.codec.Codec}. Not exported.
 */
@NullMarked
package breadth.search.codec;

import org.jspecify.annotations.NullMarked;
