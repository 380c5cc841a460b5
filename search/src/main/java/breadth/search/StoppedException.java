package breadth.search;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A limit ended a search in a place that has no {@link Outcome} to return. */
public final class StoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Which limit it was. */
  private final Limit limit;

  /** No route costs less. */
  private final long lowerBound;

  /** The search that threw it: one from the user's own inner search is theirs to catch. */
  final transient @Nullable LimitsBudget source;

  /** For a stop at the memory limit, the least that the tables need. */
  final long bytesNeeded;

  StoppedException(Limit limit, long lowerBound, long bytesNeeded, @Nullable LimitsBudget source) {
    this.source = source;
    this.limit = limit;
    this.lowerBound = lowerBound;
    this.bytesNeeded = bytesNeeded;
  }

  @Override
  public String getMessage() {
    String stop =
        "the search stopped (" + limit.name().toLowerCase(Locale.ROOT) + ") at depth " + lowerBound;
    return switch (limit) {
      case MEMORY -> stop + ": " + memoryAdvice();
      case COST -> stop + ": raise Limits.maxCost, or ask for what lies Search.within that cost";
      case DISK -> stop + ": raise maxDiskBytes and ask again, and it goes on from there";
      default -> stop + ", having ruled out only what costs less";
    };
  }

  private String memoryAdvice() {
    return ("its tables need at least %d MB, besides any state objects, and the heap is %d MB."
            + " Raise -Xmx or Limits.maxBytes, stop sooner with Search.within, or keep less:"
            + " costTo and census keep no routes, and reversibleCensus only three layers")
        .formatted(megabytes(bytesNeeded), megabytes(Runtime.getRuntime().maxMemory()));
  }

  private static long megabytes(long bytes) {
    return ((bytes - 1) >> 20) + 1;
  }

  /** {@return which limit it was} */
  public Limit limit() {
    return limit;
  }

  /** {@return after {@link Limit#MEMORY}, the least that the tables need; otherwise 0} */
  public long bytesNeeded() {
    return bytesNeeded;
  }

  /** {@return a cost below which there is no route} */
  public long lowerBound() {
    return lowerBound;
  }
}
