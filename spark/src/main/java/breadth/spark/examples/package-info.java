/** The examples' censuses, on Spark. */
@NullMarked
package breadth.spark.examples;

import org.jspecify.annotations.NullMarked;
