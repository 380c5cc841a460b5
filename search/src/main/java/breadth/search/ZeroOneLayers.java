package breadth.search;

/**
 * 0-1 search: a free move stays in this layer, and a paid one waits for the next. A waiting state
 * is not marked as seen, because a free move may still reach it sooner. Time is proportional to the
 * moves listed.
 */
final class ZeroOneLayers<S> extends Layers<S> {
  private final Sweep<S> sweep;
  private final Arrivals paid;

  ZeroOneLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
    paid = new Arrivals(keepsRoutes);
    sweep = new Sweep<>(this, paid);
  }

  @Override
  long nextCost() {
    return paid.size > 0 || !sweep.hasAdmittedStarts() ? cost + 1 : EXHAUSTED;
  }

  @Override
  void settleLayer(long layerCost) {
    long next = trail.size();
    try (sweep) {
      if (layerCost == 0) {
        sweep.admitStarts();
      }
      for (int done = 0; done < paid.size && !reachedGoal(); ) {
        done = sweep.admit(paid, done);
      }
      paid.size = 0;
      while (next < trail.size() && !reachedGoal()) {
        next = sweep.expand(next, trail.size());
      }
    }
  }

  @Override
  long waitingBytes() {
    return paid.bytes();
  }
}
