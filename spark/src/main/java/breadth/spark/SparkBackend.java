package breadth.spark;

import breadth.disk.engine.Backend;
import breadth.disk.engine.Engine;
import breadth.disk.folder.Storage;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Sends the command's {@code --disk} searches to the cluster, when {@code spark-submit} runs the
 * command with this jar. It is for Breadth's own modules, and may change.
 */
public final class SparkBackend implements Backend {
  /** The command finds it as a service. */
  public SparkBackend() {}

  @Override
  public Storage storage(String folder) {
    return SparkSearch.storage(new Path(folder), context().hadoopConfiguration());
  }

  @Override
  public Engine.Factory engines(Storage storage) {
    return (search, budget) -> new SparkEngine(context(), search);
  }

  /** One for the whole run. Spark stops it when the command exits. */
  private static JavaSparkContext context() {
    return new JavaSparkContext(SparkContext.getOrCreate(withDefaults(new SparkConf())));
  }

  /** {@return the settings, with those added that suit a command and that the user has not set} */
  public static SparkConf withDefaults(SparkConf conf) {
    conf.setIfMissing("spark.log.level", "ERROR");
    conf.setIfMissing("spark.ui.enabled", "false");
    // The runs are compressed already.
    conf.setIfMissing("spark.shuffle.compress", "false");
    if (conf.get("spark.master").startsWith("local")) {
      conf.setIfMissing("spark.driver.host", "localhost");
    }
    return conf;
  }
}
