package breadth.search.engine;

/**
 * Breadth-first search from one source or many: the next layer is whatever is new among the moves
 * from this one. Time is proportional to the moves listed.
 */
final class PlainLayers<S> extends Layers<S> {
  private final Expander<S> expander = new Expander<>(this, null);
  private boolean exhausted;

  PlainLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
  }

  @Override
  long nextCost() {
    return exhausted ? EXHAUSTED : cost + 1;
  }

  @Override
  boolean hasUnsettled() {
    MoveBuffer moves = MoveBuffer.withDetails();
    for (long at = layerStart; at < tree.size(); at++) {
      budget.checkClock();
      moves.list(coding.space(), tree.states.get(at));
      if (moves.anyOutside(visited)) {
        return true;
      }
    }
    return false;
  }

  @Override
  void settleLayer(long layerCost) {
    long end = tree.size();
    try (expander) {
      if (layerCost == 0) {
        expander.admitStarts();
      }
      for (long next = layerStart; next < end && !reachedGoal(); ) {
        next = expander.expand(next, end);
      }
    }
    exhausted = tree.size() == end;
  }
}
