package breadth.sokoban.solver;

/** Which positions a best-first search prefers. All but the first are greedy, and prove nothing. */
enum SearchOrder {
  /** A*: the least cost so far and bound, together. */
  CHEAPEST,
  /** The fewest changes of box. Where boxes go a long way, it takes them there one at a time. */
  FEWEST_CHANGES,
  /** Weighted A*, in which the bound counts twice. It suits boxes that must shuffle past others. */
  NEAREST;

  boolean isGreedy() {
    return this != CHEAPEST;
  }

  /** A greedy search is by pushes, and keeps its changes of box as the second cost. */
  long priority(long cost, long bound) {
    return switch (this) {
      case CHEAPEST -> cost + bound;
      case FEWEST_CHANGES -> Long.rotateLeft(cost + bound, Integer.SIZE);
      case NEAREST -> Measure.firstCost(cost + 2 * bound);
    };
  }
}
