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
  final transient @Nullable Budget source;

  StoppedException(Limit limit, long lowerBound, @Nullable Budget source) {
    super(
        "the search stopped (%s); no route costs less than %d"
            .formatted(limit.name().toLowerCase(Locale.ROOT), lowerBound));
    this.source = source;
    this.limit = limit;
    this.lowerBound = lowerBound;
  }

  /** {@return which limit it was} */
  public Limit limit() {
    return limit;
  }

  /** {@return a cost below which there is no route} */
  public long lowerBound() {
    return lowerBound;
  }
}
