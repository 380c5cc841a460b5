package breadth.sokoban.solver;

import org.jspecify.annotations.Nullable;

/**
 * Looks for any route, by greedy searches that are each a little longer than the last. One that has
 * made a bad choice early seldom recovers; the next starts with all the deadlocks that it learned.
 */
final class GreedySearch implements Task {
  private static final int FIRST_WORK = 200_000;
  private static final int GROWTH_PERCENT = 25;

  private final LowerBound bound;
  private final SearchOrder order;
  private final PackingOrder packing;
  private final BestRoute best;
  private final WorkMeter meter;
  private @Nullable Task search;
  private long length = FIRST_WORK;
  private long workLeft;

  GreedySearch(
      LowerBound bound, SearchOrder order, PackingOrder packing, BestRoute best, WorkMeter meter) {
    this.bound = bound;
    this.order = order;
    this.packing = packing;
    this.best = best;
    this.meter = meter;
  }

  @Override
  public boolean advance(int work) {
    if (best.exists()) {
      return false;
    }
    if (search == null || workLeft <= 0) {
      search = BestFirst.greedy(bound, order, packing, best, meter);
      workLeft = length;
      length += length * GROWTH_PERCENT / 100;
    }
    workLeft -= work;
    return search.advance(work);
  }

  @Override
  public long bytes() {
    return search == null ? 0 : search.bytes();
  }
}
