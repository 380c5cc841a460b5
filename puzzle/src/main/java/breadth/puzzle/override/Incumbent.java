package breadth.puzzle.override;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a running search has so far: its best route, and how little any route can cost. The search
 * writes it, and any thread may read it. Both only ever improve.
 */
public final class Incumbent {
  /** A route that wins. The second cost breaks ties, whether or not the search minimises it. */
  public record Best(String route, long cost, long secondCost) {}

  private @Nullable Best best;
  private long lowerBound;
  private long states;
  private long bytes;

  public Incumbent() {}

  /** Keeps the route if it is better than the one held. */
  public synchronized void offer(String route, long cost, long secondCost) {
    if (best == null || cost < best.cost || (cost == best.cost && secondCost < best.secondCost)) {
      best = new Best(route, cost, secondCost);
    }
  }

  /** Notes a proof that no route's first cost is below this. */
  public synchronized void prove(long bound) {
    lowerBound = Math.max(lowerBound, bound);
  }

  /**
   * Notes how many states have been searched in all, and about how much memory is held now, or 0 if
   * that is not known.
   */
  public synchronized void report(long states, long bytes) {
    this.states = states;
    this.bytes = bytes;
  }

  public synchronized Optional<Best> best() {
    return Optional.ofNullable(best);
  }

  public synchronized long lowerBound() {
    return lowerBound;
  }

  public synchronized long states() {
    return states;
  }

  public synchronized long bytes() {
    return bytes;
  }
}
