/** Judging an output by the rules. */
@NullMarked
package breadth.toolkit.check;

import org.jspecify.annotations.NullMarked;
