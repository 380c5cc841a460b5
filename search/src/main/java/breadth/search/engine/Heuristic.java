package breadth.search.engine;

import java.util.function.ToIntFunction;

/** A*'s heuristic: the user's lower bounds on the two costs that are still to pay from a state. */
public record Heuristic<S>(ToIntFunction<? super S> cost, ToIntFunction<? super S> secondCost) {
  /** The bound of a state from which no goal can be reached. */
  public static final int DEAD_END = Integer.MAX_VALUE;

  void checkGoal(S goal) {
    if (cost.applyAsInt(goal) != 0 || secondCost.applyAsInt(goal) != 0) {
      throw new IllegalArgumentException(
          "the lower bound is not 0 at the goal " + Coding.describe(goal));
    }
  }

  public int bound(S state) {
    return notNegative(cost.applyAsInt(state));
  }

  int secondBound(S state) {
    return notNegative(secondCost.applyAsInt(state));
  }

  private static int notNegative(int bound) {
    if (bound < 0) {
      throw new IllegalArgumentException("a lower bound is negative: " + bound);
    }
    return bound;
  }

  static IllegalArgumentException overestimate(Object state, Object goal) {
    return new IllegalArgumentException(
        "the lower bound at %s is more than the cost from there to the goal %s"
            .formatted(Coding.describe(state), Coding.describe(goal)));
  }
}
