/** Writes test data: a folder of inputs and answers, or a whole ICPC problem package. */
@NullMarked
package breadth.judge.pack;

import org.jspecify.annotations.NullMarked;
