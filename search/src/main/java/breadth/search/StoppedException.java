package breadth.search;

import java.util.Locale;

/**
 * A limit ended a search in a place that has no {@link Outcome} to return. Thrown from inside a
 * space, as by an inner search, it stops the outer search too.
 */
public final class StoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Which limit it was. */
  private final Limit limit;

  /** No route costs less. */
  private final long lowerBound;

  StoppedException(Limit limit, long lowerBound) {
    super(
        "the search stopped (%s); no route costs less than %d"
            .formatted(limit.name().toLowerCase(Locale.ROOT), lowerBound));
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
