/** What a puzzle may do for itself instead of having it derived from its rules. */
@NullMarked
package breadth.puzzle.override;

import org.jspecify.annotations.NullMarked;
