package breadth.sokoban.solver;

/**
 * A lower bound on the pushes that are left: the matching bound or the patterns', whichever is
 * more. It is not consistent, and it rises as patterns are learned.
 */
final class LowerBound {
  /** The bound of a position that cannot be solved. */
  static final int LOST = 1 << 29;

  final DirectedLevel level;
  final LoneBox lone;
  final Detours detours;
  final Patterns patterns;
  final MatchingBound matching;

  private int pushesWithoutDetours;

  LowerBound(DirectedLevel level, WorkMeter meter) {
    this.level = level;
    lone = new LoneBox(level, level.targets, level.floor.emptyOfBoxes(), meter);
    detours = new Detours(level, lone, meter);
    patterns = new Patterns(level.floor, meter);
    matching = new MatchingBound(level, lone, meter);
  }

  int of(MutablePosition position) {
    int penalty = patterns.penalty(position);
    pushesWithoutDetours = detours.pushesWithout(position);
    if (penalty == LOST || pushesWithoutDetours == LOST) {
      return LOST;
    }
    return Math.max(pushesWithoutDetours + penalty, matching.of(position));
  }

  /** A quick bound for one push on from the position that was last given to {@link #of}. */
  int after(int push, MutablePosition position) {
    int penalty = patterns.penaltyWithout(position.indexOf(DirectedLevel.from(push)));
    return Math.max(pushesWithoutDetours - 1 + detours.of(push) + penalty, matching.after(push));
  }

  long bytes() {
    return patterns.bytes() + matching.bytes();
  }
}
