package breadth.spark;

import breadth.disk.ExternalSearch;
import breadth.disk.folder.LocalStorage;
import breadth.disk.folder.Storage;
import breadth.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Breadth-first search on a Spark cluster.
 *
 * <pre>{@code
 * Search<Long> search = Search.ofLongs(rules).from(solved);
 * List<Layer> census = SparkSearch.of(search, context, "hdfs:///work").census().orElseThrow();
 * }</pre>
 */
public final class SparkSearch {
  private SparkSearch() {}

  /**
   * {@return a search whose tasks run on a cluster}
   *
   * <pre>{@code
   * LongSpace rules = (LongSpace & Serializable) (n, moves) -> moves.add((n + 1) % 100);
   * SparkSearch.of(Search.ofLongs(rules).from(0L), context, "hdfs:///work").routeTo(9L);
   * }</pre>
   *
   * @param search as for {@link ExternalSearch#onDisk}. Its space must be serializable, and its
   *     allowance of memory is for each task
   * @param context the caller's to close
   * @param folder a work folder that the driver and every executor can reach, as Hadoop names it
   */
  public static <S> ExternalSearch<S> of(
      Search<S> search, JavaSparkContext context, String folder) {
    return ExternalSearch.on(
        search,
        storage(new Path(folder), context.hadoopConfiguration()),
        (packed, budget) -> new SparkEngine(context, packed));
  }

  /** Hadoop's own local files can be neither locked nor synced. */
  static Storage storage(Path folder, Configuration hadoop) {
    try {
      Path full = folder.getFileSystem(hadoop).makeQualified(folder);
      return full.toUri().getScheme().equals("file")
          ? new LocalStorage(java.nio.file.Path.of(full.toUri()))
          : new HadoopStorage(full, new SerializableConfiguration(hadoop));
    } catch (IOException e) {
      throw new UncheckedIOException("the work folder " + folder + ": " + e.getMessage(), e);
    }
  }
}
