package breadth.spark.examples;

import breadth.examples.CensusPrinter;
import breadth.examples.CensusRequest;
import breadth.examples.Examples;
import breadth.spark.SparkBackend;
import breadth.spark.SparkSearch;
import java.io.File;
import java.util.List;
import java.util.Optional;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The command line of {@code examples/run ... --spark MASTER}, and of {@code spark-submit}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    SparkConf conf = new SparkConf().setAppName("breadth " + String.join(" ", args));
    Optional<CensusRequest> request = CensusRequest.parse(List.of(args));
    request.flatMap(CensusRequest::master).ifPresent(conf::setMaster);
    System.exit(
        request.isPresent() && conf.contains("spark.master")
            ? census(request.get().on(conf.get("spark.master")), conf)
            : Examples.usage());
  }

  private static int census(CensusRequest request, SparkConf conf) {
    // Named after the puzzle, so that the same command resumes after a kill.
    File ownFolder = new File(".spark-scratch-" + request.name() + ".work").getAbsoluteFile();
    String folder = request.folder().orElse("file:" + ownFolder);
    try (JavaSparkContext context = new JavaSparkContext(SparkBackend.withDefaults(conf))) {
      int status =
          CensusPrinter.beyondMemory(request, search -> SparkSearch.of(search, context, folder));
      if (status == 0 && request.folder().isEmpty()) {
        request.configure(SparkSearch.of(request.search(), context, folder)).deleteFiles();
        ownFolder.delete();
      }
      return status;
    } catch (Exception e) {
      // Scala throws Spark's checked exception, as for a bad master, without declaring it.
      System.err.println(e.getMessage());
      return 2;
    }
  }
}
