package breadth.search.engine;

import java.util.function.LongUnaryOperator;

/**
 * 0-1 breadth-first search: a free move stays in this layer, and a paid one waits for the next. A
 * waiting state is not marked as visited, because a free move may still reach it sooner. Time is
 * proportional to the moves listed.
 */
final class ZeroOneLayers<S> extends Layers<S> {
  private final Expander<S> expander;
  private final StateBuffer paid;

  ZeroOneLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
    paid = new StateBuffer(keepsRoutes);
    expander = new Expander<>(this, paid);
  }

  @Override
  long nextCost() {
    return paid.size > 0 || !expander.hasAdmittedStarts() ? cost + 1 : EXHAUSTED;
  }

  @Override
  void settleLayer(long layerCost) {
    long next = tree.size();
    try (expander) {
      if (layerCost == 0) {
        expander.admitStarts();
      }
      for (int done = 0; done < paid.size && !reachedGoal(); ) {
        done = expander.admit(paid, done);
      }
      paid.size = 0;
      while (next < tree.size() && !reachedGoal()) {
        next = expander.expand(next, tree.size());
      }
    }
  }

  @Override
  boolean hasUnsettled() {
    return paid.anyOutside(visited);
  }

  @Override
  void checkCostUse() {
    expander.costUse().check(this);
  }

  @Override
  void recodeQueued(LongUnaryOperator recode) {
    for (int i = 0; i < paid.size; i++) {
      paid.states[i] = recode.applyAsLong(paid.states[i]);
    }
  }

  @Override
  long queuedBytes() {
    return paid.bytes();
  }
}
