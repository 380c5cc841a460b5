package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/** A short depth-first search of a few boxes, with the floor to themselves. */
final class PatternSearch {
  enum Verdict {
    SOLVED,
    REFUTED,
    UNKNOWN
  }

  private static final int MOST_NODES = 1000;
  private static final int MOST_DEPTH = 1000;

  private final DirectedLevel level;
  private final Detours detours;
  private final Patterns patterns;
  private final PushGenerator pushes;
  private final Freeze freeze;
  private final WorkMeter meter;
  private int nodesLeft;
  private final int[] path = new int[MOST_DEPTH];
  private int length;

  PatternSearch(LowerBound bound, WorkMeter meter) {
    level = bound.level;
    detours = bound.detours;
    patterns = bound.patterns;
    pushes = new PushGenerator(bound);
    freeze = new Freeze(level, bound.lone);
    this.meter = meter;
  }

  /** Whether the boxes can all get to targets with detours of no more than the slack. */
  Verdict search(MutablePosition position, int slack) {
    nodesLeft = MOST_NODES;
    meter.spend(4);
    NodeTable seen = new NodeTable(level.floor, Symmetries.NONE, true);
    seen.find(position);
    return search(position, slack, level.floor.wall, 0, seen);
  }

  /** The pushes that the last search found, if it solved its boxes. */
  int[] solution() {
    return Arrays.copyOf(path, length);
  }

  /** The position has just been looked for among those seen. It is left as it was. */
  private Verdict search(
      MutablePosition position, int slack, int lastBox, int depth, NodeTable seen) {
    meter.spend(1);
    if (--nodesLeft < 0 || depth == MOST_DEPTH) {
      return Verdict.UNKNOWN;
    }
    seen.add(position, slack, NodeTable.NONE, 0);
    if (detours.canEnd(position, slack)) {
      length = depth;
      return Verdict.SOLVED;
    }
    int[] list = new int[Steps.COUNT * position.boxes.length];
    int count = pushes.corralFirst(position, slack, list);
    int player = position.player;
    long[] region = position.region.clone();
    Verdict verdict = Verdict.REFUTED;
    while (count > 0 && verdict == Verdict.REFUTED) {
      int push = takeBest(list, count--, position, lastBox);
      int from = DirectedLevel.from(push);
      int to = level.to(push);
      int left = slack == PushGenerator.ANY_DETOUR ? slack : slack - detours.of(push);
      path[depth] = push;
      position.moveBox(from, to, level.playerAfter(push));
      int before = seen.find(position);
      meter.spendSteps(64);
      if ((before == NodeTable.NONE || seen.cost(before) < left)
          && patterns.penalty(position) <= left
          && (level.isBackward || !freeze.isDeadlock(position))) {
        position.updateRegion(from, to);
        verdict = search(position, left, to, depth + 1, seen);
        System.arraycopy(region, 0, position.region, 0, region.length);
      }
      position.moveBox(to, from, player);
    }
    return verdict;
  }

  /** Takes the push with the least detour out of the list. */
  private int takeBest(int[] list, int count, MutablePosition position, int lastBox) {
    int best = 0;
    long least = Long.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      long rank = ((long) detours.of(list[i]) << 32) + pushes.rank(list[i], position, lastBox);
      if (rank < least) {
        least = rank;
        best = i;
      }
    }
    int push = list[best];
    list[best] = list[count - 1];
    return push;
  }
}
