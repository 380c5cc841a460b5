/** A board under its rules: its moves, and routes replayed through them. */
@NullMarked
package breadth.toolkit.rules;

import org.jspecify.annotations.NullMarked;
