package breadth.toolkit.play;

/** One move of the rules, and the state that it leads to. */
public record Move<S>(String name, S next, int cost, int secondCost) {
  public boolean isFree() {
    return cost == 0 && secondCost == 0;
  }

  public boolean costsOne() {
    return cost == 1 && secondCost == 0;
  }
}
