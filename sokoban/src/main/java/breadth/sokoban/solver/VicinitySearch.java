package breadth.sokoban.solver;

import org.jspecify.annotations.Nullable;

/**
 * Vicinity search: looks for a better route among the positions near the best one. The vicinity
 * grows whenever it holds none, and starts small again round each new route.
 */
final class VicinitySearch implements Task {
  private final LowerBound bound;
  private final Measure measure;
  private final int mostRadius;
  private final BestRoute best;
  private final WorkMeter meter;
  private int[] route = {};
  private int radius;
  private @Nullable BestFirst search;

  VicinitySearch(
      LowerBound bound, Measure measure, int mostRadius, BestRoute best, WorkMeter meter) {
    this.bound = bound;
    this.measure = measure;
    this.mostRadius = mostRadius;
    this.best = best;
    this.meter = meter;
  }

  /** There must be a route. */
  @Override
  public boolean advance(int work) {
    if (route != best.pushes()) {
      route = best.pushes();
      radius = 0;
      search = null;
    }
    if (search == null) {
      if (++radius > mostRadius) {
        return false;
      }
      // The smallest vicinity is cheap enough to shorten the walks too.
      Measure by = measure == Measure.PUSHES && radius == 1 ? Measure.PUSHES_MOVES : measure;
      search =
          new BestFirst(bound, by, best, meter)
              .within(new Vicinity(bound.level, route, radius, meter));
    }
    if (!search.advance(work)) {
      search = null;
    }
    return true;
  }

  @Override
  public long bytes() {
    return search == null ? 0 : search.bytes();
  }
}
