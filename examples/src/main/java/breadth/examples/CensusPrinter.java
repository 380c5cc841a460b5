package breadth.examples;

import breadth.disk.ExternalSearch;
import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.search.StoppedException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/** Prints how many states lie at each depth. Each method returns the exit status. */
public final class CensusPrinter {
  private CensusPrinter() {}

  static int inMemory(CensusRequest request) {
    int status = run(printing(request.search())::reversibleCensus);
    if (status != 0) {
      System.err.println("To search beyond memory, add --disk DIR.");
    }
    return status;
  }

  /** The function says where: on disk, or on a cluster. */
  public static int beyondMemory(
      CensusRequest request, Function<Search<Long>, ExternalSearch<Long>> where) {
    return run(request.configure(where.apply(printing(request.search())))::census);
  }

  private static Search<Long> printing(Search<Long> search) {
    long began = System.nanoTime();
    return search
        .parallel()
        .onLayer(
            layer -> {
              System.out.println(layer.cost() + " " + layer.size());
              System.err.printf(
                  Locale.ROOT,
                  "depth %d: %,d states so far, %.1f s%n",
                  layer.cost(),
                  layer.total(),
                  (double) (System.nanoTime() - began) / 1e9);
            });
  }

  private static int run(Supplier<Outcome<List<Layer>>> census) {
    try {
      census.get().orElseThrow();
      return 0;
    } catch (StoppedException e) {
      System.err.println(e.getMessage());
      return 3;
    } catch (IllegalArgumentException | IllegalStateException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      return 2;
    }
  }
}
