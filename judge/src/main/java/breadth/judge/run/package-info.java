/** Runs someone's program on one input, within a time limit, and leaves no process behind. */
@NullMarked
package breadth.judge.run;

import org.jspecify.annotations.NullMarked;
