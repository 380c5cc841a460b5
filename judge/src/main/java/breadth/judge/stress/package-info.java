/** Looks for an input that someone's program gets wrong, and shrinks it. */
@NullMarked
package breadth.judge.stress;

import org.jspecify.annotations.NullMarked;
