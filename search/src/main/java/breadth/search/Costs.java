package breadth.search;

/**
 * What a space's moves may cost. The narrower the promise, the faster the search; a move that
 * breaks it makes the search throw {@link IllegalArgumentException}.
 */
public enum Costs {
  /** Every move costs 1: plain breadth-first search. */
  UNIT,
  /** A move costs 0 or 1: 0-1 breadth-first search. A free move stays in its layer. */
  ZERO_OR_ONE,
  /**
   * Dijkstra's algorithm. A move has a cost and perhaps a second cost, neither negative. The best
   * route has the least cost and, among those, the least second cost, whose sum may be at most
   * 2,147,483,647. Beyond that the search throws {@link ArithmeticException}.
   */
  ANY;

  void check(int cost, int secondCost) {
    if (cost < 0 || secondCost < 0) {
      throw new IllegalArgumentException(
          "a move has cost %d and second cost %d, but each must be from 0 to 2,147,483,647"
              .formatted(cost, secondCost));
    }
    if (this != ANY && (secondCost > 0 || cost > 1 || (cost == 0 && this == UNIT))) {
      throw new IllegalArgumentException(
          "a move has cost %d and second cost %d, which Costs.%s does not allow; see Search.costs"
              .formatted(cost, secondCost, this));
    }
  }
}
