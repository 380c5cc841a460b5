package breadth.search;

import java.util.function.ToIntFunction;

/** A*'s heuristic: the user's lower bounds on the two costs that are still to pay from a state. */
record Heuristic<S>(ToIntFunction<? super S> cost, ToIntFunction<? super S> secondCost) {
  void checkGoal(S goal) {
    if (cost.applyAsInt(goal) != 0 || secondCost.applyAsInt(goal) != 0) {
      throw new IllegalArgumentException(
          "the lower bound is not 0 at the goal " + Coding.describe(goal));
    }
  }

  static IllegalArgumentException inconsistent(Object state, Object next) {
    return new IllegalArgumentException(
        "the lower bound falls by more than the move costs, from %s to %s"
            .formatted(Coding.describe(state), Coding.describe(next)));
  }
}
