package breadth.puzzle;

import java.util.function.Supplier;

/**
 * Takes the moves from one state. A move's name is how a route spells it. Costs are not negative,
 * and the best route has the least cost and, among those, the least second cost.
 *
 * @param <S> the type of a state
 */
public interface MoveList<S> {
  /** Adds a move that costs 1. */
  default void add(String name, S next) {
    add(name, next, 1, 0);
  }

  /** Adds a move with a cost. */
  default void add(String name, S next, int cost) {
    add(name, next, cost, 0);
  }

  /** Adds a move with two costs. */
  void add(String name, S next, int cost, int secondCost);

  /**
   * Says why a move cannot be made here, for someone whose route tries it. It is never needed: a
   * move that is not added is illegal anyway.
   *
   * @param reason what follows the move's name in a verdict, such as "walks into a wall"
   */
  default void refuse(String name, Supplier<String> reason) {}
}
