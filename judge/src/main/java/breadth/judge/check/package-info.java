/** Judges an output file, and words the verdict as a testlib or an ICPC judge wants it. */
@NullMarked
package breadth.judge.check;

import org.jspecify.annotations.NullMarked;
