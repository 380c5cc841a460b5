package breadth.puzzle;

import java.util.function.Supplier;

/**
 * Collects the moves from one state, in {@link Puzzle#moves}. Each move has a name, which is how a
 * route writes it.
 *
 * <pre>{@code
 * moves.add("R", at.step(Direction.RIGHT));       // costs 1
 * moves.add("J", at.plus(0, 2), 3);               // costs 3
 * moves.refuse("L", () -> "walks into a wall");   // only explains a wrong route
 * }</pre>
 *
 * <p>A cost cannot be negative. The best route has the lowest total cost.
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

  /**
   * Adds a move with two costs. If two routes have the same cost, the one with the lower second
   * cost is better.
   */
  void add(String name, S next, int cost, int secondCost);

  /**
   * Explains why a move cannot be made here. The command {@code check} shows the reason if a route
   * tries that move. This is optional: a move that you do not add is illegal anyway.
   *
   * @param reason what the verdict says after the move's name, such as "walks into a wall"
   */
  default void refuse(String name, Supplier<String> reason) {}
}
