/** Timings of the library by JMH, and of whole processes. */
@NullMarked
package breadth.benchmarks;

import org.jspecify.annotations.NullMarked;
