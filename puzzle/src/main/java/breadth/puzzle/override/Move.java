package breadth.puzzle.override;

/** One move of the rules, and the state that it leads to. */
public record Move<S>(String name, S next, int cost, int secondCost) {}
