package breadth.toolkit.solve;

import breadth.puzzle.MoveList;
import breadth.toolkit.rules.ListedMoves;

/** Hands one state's moves on to the library, each numbered by its place in the list. */
abstract class Relay<S> implements MoveList<S> {
  private final Pricing pricing;
  int count;

  Relay(Pricing pricing) {
    this.pricing = pricing;
  }

  abstract void send(int move, S next, int cost, int secondCost);

  @Override
  public final void add(String name, S next, int cost, int secondCost) {
    if (cost != 1 || secondCost != 0 || next == null) {
      ListedMoves.check(name, next, cost, secondCost);
      pricing.admit(name, cost, secondCost);
    }
    send(count++, next, cost, secondCost);
  }
}
