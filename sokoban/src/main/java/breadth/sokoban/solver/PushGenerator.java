package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;

/** Lists the pushes that are worth trying in a position. */
final class PushGenerator {
  /** Slack that allows any push after which the box can still reach a target. */
  static final int ANY_DETOUR = LowerBound.LOST / 2;

  private final DirectedLevel level;
  private final Detours detours;
  private final Corrals corrals;
  private final Freeze freeze;

  PushGenerator(LowerBound bound) {
    level = bound.level;
    detours = bound.detours;
    corrals = new Corrals(level, detours);
    freeze = new Freeze(level, bound.lone);
  }

  /** Fills the array with the pushes whose detour is within the slack, and says how many. */
  int all(MutablePosition position, int slack, int[] pushes) {
    int count = 0;
    for (int box : position.boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int push = DirectedLevel.push(box, direction);
        if (detours.of(push) <= slack && level.isLegal(push, position)) {
          pushes[count++] = push;
        }
      }
    }
    return count;
  }

  /**
   * Only those that open a corral, if there is one. That keeps the fewest pushes, but not moves.
   */
  int corralFirst(MutablePosition position, int slack, int[] pushes) {
    int count = level.isBackward ? Corrals.NONE : corrals.find(position, slack);
    if (count == Corrals.NONE) {
      return all(position, slack, pushes);
    }
    for (int i = 0; i < count; i++) {
      pushes[i] = corrals.opening(i);
    }
    return count;
  }

  /** All, or none if there is a corral that cannot be opened without freezing a box. */
  int unlessSealed(MutablePosition position, int[] pushes) {
    int count = level.isBackward ? Corrals.NONE : corrals.find(position, ANY_DETOUR);
    boolean opens = count == Corrals.NONE;
    int player = position.player;
    for (int i = 0; i < count && !opens; i++) {
      int push = corrals.opening(i);
      position.moveBox(DirectedLevel.from(push), level.to(push), DirectedLevel.from(push));
      opens = !freeze.isDeadlock(position);
      position.moveBox(level.to(push), DirectedLevel.from(push), player);
    }
    return opens ? all(position, ANY_DETOUR, pushes) : 0;
  }

  /** The lowest is tried first: the same box again (inertia), then the box that is furthest on. */
  int rank(int push, MutablePosition position, int lastBox) {
    int box = DirectedLevel.from(push);
    return box == lastBox ? Integer.MIN_VALUE : detours.potential(box, position.player);
  }
}
