package breadth.search;

import breadth.search.engine.CostRange;

/**
 * What a space's moves may cost. A search is faster when fewer costs are allowed. A move with any
 * other cost makes the search throw {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * Search.ofLongs((n, moves) -> moves.addNamed("bus", n + 1, 5)).costs(Costs.ANY);
 * }</pre>
 */
public enum Costs {
  /** Every move costs 1: plain breadth-first search. */
  UNIT(CostRange.UNIT),
  /** A move costs 0 or 1: 0-1 breadth-first search. A free move stays in its layer. */
  ZERO_OR_ONE(CostRange.ZERO_OR_ONE),
  /**
   * Dijkstra's algorithm. A move has a cost and perhaps a second cost, neither negative. The best
   * route has the least cost and, among those, the least second cost, whose sum may be at most
   * 2,147,483,647. Beyond that the search throws {@link ArithmeticException}.
   */
  ANY(CostRange.ANY);

  final CostRange range;

  Costs(CostRange range) {
    this.range = range;
  }
}
