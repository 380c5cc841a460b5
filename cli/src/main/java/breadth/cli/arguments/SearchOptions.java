package breadth.cli.arguments;

import static breadth.cli.arguments.Arguments.option;

import breadth.search.Limits;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** The options that every command which searches has in common. */
public final class SearchOptions {
  private static final long MEGABYTE = 1 << 20;
  private static final int MOST_THREADS = 256;

  private SearchOptions() {}

  public static Option optimize() {
    return option("optimize", "MEASURE", "sokoban: pushes-moves (default), pushes or moves");
  }

  public static Options addTo(Options options) {
    return options
        .addOption(optimize())
        .addOption(option("time-limit", "SECONDS", "give up on a board after this long"))
        .addOption(
            option(
                "memory-limit",
                "MB",
                "the most memory to use; give up on a board that needs more"));
  }

  /** The option that {@link DiskOption} reads. */
  public static Option disk() {
    return option("disk", "DIR", "keep the states in this folder, and continue from it");
  }

  public static Option threads() {
    return option("threads", "N", "how many cores to use, on one board or several (default: all)");
  }

  public static int threads(Arguments arguments) {
    int cores = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    int threads = (int) arguments.number("threads", 1, MOST_THREADS, cores);
    return arguments.problem().trust().allowsThreads() ? threads : 1;
  }

  /** The limits for each board, when this many are searched at once. */
  public static Limits limits(Arguments arguments, int boardsAtOnce) {
    Limits limits = arguments.problem().usualLimits(boardsAtOnce);
    if (arguments.has("memory-limit")) {
      limits =
          limits.maxBytes(
              MEGABYTE * arguments.number("memory-limit", 1, 1 << 30, 0) / boardsAtOnce);
    }
    return arguments.has("time-limit")
        ? limits.maxTime(arguments.seconds("time-limit").orElseThrow())
        : limits;
  }
}
