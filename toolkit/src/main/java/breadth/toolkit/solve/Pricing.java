package breadth.toolkit.solve;

import breadth.search.Costs;
import breadth.toolkit.rules.Signal;

/**
 * What a search expects moves to cost. A puzzle does not say, so the search begins as a 0-1 search,
 * which is right for unit costs too, and begins again by Dijkstra's method at any other cost.
 */
final class Pricing {

  final Costs costs;

  /** Why every move must cost 1, or nothing. */
  private final String unitsOnly;

  private boolean allCostOne = true;

  Pricing(Costs costs, String unitsOnly) {
    this.costs = costs;
    this.unitsOnly = unitsOnly;
  }

  /** Takes note of a move that does not cost just 1. */
  void admit(String name, int cost, int secondCost) {
    if (!unitsOnly.isEmpty()) {
      throw new IllegalArgumentException(
          "the move '" + name + "' does not cost 1, as every move must " + unitsOnly);
    }
    if (costs != Costs.ANY && (cost > 1 || secondCost > 0)) {
      throw new Signal(Signal.Reason.DEARER_MOVE);
    }
    allCostOne = false;
  }

  /** Of the moves so far. */
  boolean allCostOne() {
    return allCostOne;
  }
}
