package breadth.search.engine;

import java.util.Objects;

/** What A* must know once its bound has turned out to be inconsistent. */
final class Reopening<S> {
  final BestCosts best;
  private final Layers<S> layers;

  /** The totals when this began. A search with no routes has forgotten the lower ones. */
  private final Total atFirst;

  /** The highest totals so far. An admissible bound leaves no goal below them. */
  private Total highest;

  /** The last state settled at those totals. Every state since then was reached through it. */
  private S peak;

  Reopening(Layers<S> layers, BestCosts best, Total now) {
    this.layers = layers;
    this.best = best;
    atFirst = now;
    highest = now;
    peak = layers.stateAt(layers.tree.size() - 1);
    best.put(layers.tree.states.get(layers.tree.size() - 1), now.cost(), now.second());
  }

  boolean isBetter(long code, long total, long secondTotal) {
    return Objects.requireNonNullElse(best.get(code), atFirst).isAbove(total, secondTotal);
  }

  void settle(long code, long total, long secondTotal) {
    best.put(code, total, secondTotal);
    if (!highest.isAbove(total, secondTotal)) {
      highest = new Total(total, secondTotal);
      peak = layers.coding.state(code);
    }
  }

  long totalOf(long code) {
    return Objects.requireNonNull(best.get(code)).cost();
  }

  /** Refuses the bound if a goal costs less than what had been ruled out before it was settled. */
  void checkGoal(long position) {
    Total goal = best.get(layers.tree.states.get(position));
    // A search for all best routes goes on to higher second costs after its goal.
    boolean isLast = position == layers.tree.size() - 1;
    if (goal != null && highest.isAbove(goal.cost(), isLast ? goal.second() : Long.MAX_VALUE)) {
      throw Heuristic.overestimate(peak, layers.stateAt(position));
    }
  }
}
