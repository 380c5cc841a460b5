/** Wrong solvers, derived from the rules: one for each classic mistake. */
@NullMarked
package breadth.toolkit.mistake;

import org.jspecify.annotations.NullMarked;
