package breadth.search.engine;

/** The costs that a move may have. Each constant stands for the public one of its name. */
public enum CostRange {
  UNIT,
  ZERO_OR_ONE,
  ANY;

  public void check(int cost, int secondCost) {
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
