/** Breadth-first search on a cluster. Start at {@link breadth.spark.SparkSearch}. */
@NullMarked
package breadth.spark;

import org.jspecify.annotations.NullMarked;
