package breadth.sokoban.solver;

import breadth.sokoban.solver.PatternSearch.Verdict;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds a few boxes of a position that need more detours than is known, and makes a pattern of
 * them. It solves some suspects by themselves, adds a box that was in the way, and so on until they
 * cannot be solved; then it leaves out each box that makes no difference.
 */
final class Conflicts {
  private static final int MOST_BOXES = 10;

  /** Higher penalties are rare, and slow to prove. */
  private static final int MOST_PENALTY = 40;

  /** Every detour is even. */
  private static final int STEP = 2;

  private static final int[] NONE = {};

  private final DirectedLevel level;
  private final Floor floor;
  private final Patterns patterns;
  private final PatternSearch search;
  private final boolean onlyDeadlocks;
  private final WorkMeter meter;
  private final PlayerReach reach;

  Conflicts(LowerBound bound, boolean onlyDeadlocks, WorkMeter meter) {
    level = bound.level;
    floor = level.floor;
    patterns = bound.patterns;
    search = new PatternSearch(bound, meter);
    this.onlyDeadlocks = onlyDeadlocks;
    this.meter = meter;
    reach = new PlayerReach(floor);
  }

  /** The boxes of the new pattern; none if it found none. */
  int[] learn(MutablePosition whole, int[] suspects) {
    int[] boxes = grow(whole, suspects);
    if (boxes.length > 0) {
      boxes = shrink(boxes, whole.player);
      MutablePosition pattern = new MutablePosition(floor, boxes, whole.player);
      patterns.add(pattern, onlyDeadlocks ? LowerBound.LOST : penalty(pattern));
    }
    return boxes;
  }

  private int[] grow(MutablePosition whole, int[] suspects) {
    int[] boxes = suspects;
    Verdict verdict = test(boxes, whole.player);
    while (verdict == Verdict.SOLVED && boxes.length < MOST_BOXES) {
      int obstacle = obstacle(whole, boxes, search.solution());
      if (obstacle == floor.wall) {
        return NONE;
      }
      boxes = Arrays.copyOf(boxes, boxes.length + 1);
      boxes[boxes.length - 1] = obstacle;
      verdict = test(boxes, whole.player);
    }
    return verdict == Verdict.REFUTED ? boxes : NONE;
  }

  private int[] shrink(int[] conflict, int player) {
    int[] boxes = conflict;
    for (int i = conflict.length - 1; i >= 0 && boxes.length > 1; i--) {
      int spared = conflict[i];
      int[] fewer = Arrays.stream(boxes).filter(box -> box != spared).toArray();
      boxes = test(fewer, player) == Verdict.REFUTED ? fewer : boxes;
    }
    return boxes;
  }

  /** Refuted if these boxes are worse off than the patterns say. */
  private Verdict test(int[] boxes, int player) {
    MutablePosition position = new MutablePosition(floor, boxes, player);
    int known = patterns.penalty(position);
    return known == LowerBound.LOST
        ? Verdict.UNKNOWN
        : search.search(position, onlyDeadlocks ? PushGenerator.ANY_DETOUR : known);
  }

  /** For boxes that {@link #test} has refuted. */
  private int penalty(MutablePosition pattern) {
    int least = patterns.penalty(pattern) + STEP;
    int penalty = least;
    while (penalty < MOST_PENALTY && search.search(pattern, penalty) == Verdict.REFUTED) {
      if (penalty == least && search.search(pattern, PushGenerator.ANY_DETOUR) == Verdict.REFUTED) {
        return LowerBound.LOST;
      }
      penalty += STEP;
    }
    return penalty;
  }

  /** The first other box that is in the way of these boxes' solution, or else the wall. */
  private int obstacle(MutablePosition whole, int[] boxes, int[] solution) {
    MutablePosition all = new MutablePosition(floor, whole.boxes, whole.player);
    MutablePosition few = new MutablePosition(floor, boxes, whole.player);
    for (int push : solution) {
      meter.spendSteps(128);
      if (!level.isLegal(push, all)) {
        return IntStream.of(level.to(push), level.playerBefore(push), level.playerAfter(push))
            .filter(square -> all.hasBox(square) && !few.hasBox(square))
            .findFirst()
            .orElseGet(() -> onWalkTo(level.playerBefore(push), all, few));
      }
      level.play(push, all);
      few.moveBox(DirectedLevel.from(push), level.to(push), level.playerAfter(push));
    }
    return floor.wall;
  }

  /** The first box on the shortest way from the player's region to a square outside it. */
  private int onWalkTo(int square, MutablePosition all, MutablePosition few) {
    reach.from(square, few.blocked);
    int nearest = 0;
    while (!all.reaches(reach.square(nearest))) {
      nearest++;
    }
    int edge = reach.square(nearest);
    return floor.next(edge, reach.wayBack(edge));
  }
}
