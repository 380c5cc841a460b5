/** A route as the rules play it: its moves, its states and its costs. */
@NullMarked
package breadth.toolkit.play;

import org.jspecify.annotations.NullMarked;
