package breadth.sokoban.solver;

import java.util.Random;

/**
 * Learns patterns from the positions that a search is busy with. A search that is stuck is busy
 * with the many ways to move the other boxes while a few block one another; once those few are
 * known, all such positions go at once.
 */
final class PatternLearner {
  /**
   * How many units of work the search does for each of the learner's: after a try that raised a
   * bound, and after one that did not. So it all but stops on a level that has little to learn.
   */
  private static final int PAUSE_AFTER_GAIN = 1;

  private static final int PAUSE_AFTER_NOTHING = 4;

  /** Deadlocks alone repay less, so the pauses are so many times as long. */
  private static final int RESTRAINT_FOR_DEADLOCKS = 3;

  private final DirectedLevel level;
  private final LowerBound bound;
  private final NodeTable nodes;
  private final Conflicts conflicts;
  private final WorkMeter meter;
  private final Random random = new Random(1);
  private final long restraint;

  /** The work that the search must do before the next try. */
  private long pause;

  /** A search that is only after some route has no use for penalties short of deadlock. */
  PatternLearner(LowerBound bound, NodeTable nodes, boolean onlyDeadlocks, WorkMeter meter) {
    level = bound.level;
    this.bound = bound;
    this.nodes = nodes;
    this.meter = meter;
    restraint = onlyDeadlocks ? RESTRAINT_FOR_DEADLOCKS : 1;
    conflicts = new Conflicts(bound, onlyDeadlocks, meter);
  }

  void noteSearchWork(long work) {
    pause -= work;
  }

  /** Looks into a node, if it is time to. The position is the node's, and is not left so. */
  void consider(int node, MutablePosition position) {
    if (pause < 0) {
      long before = meter.work();
      int suspect =
          nodes.parent(node) == NodeTable.NONE || random.nextBoolean()
              ? position.boxes[random.nextInt(position.boxes.length)]
              : level.to(nodes.push(node));
      int times = learnUpwards(node, position, suspect) ? PAUSE_AFTER_GAIN : PAUSE_AFTER_NOTHING;
      pause += restraint * times * (meter.work() - before);
    }
  }

  /**
   * Each new pattern was made by some push, and the same boxes may have been in conflict before it
   * too. Says whether any node's bound has risen.
   */
  private boolean learnUpwards(int node, MutablePosition position, int suspect) {
    boolean hasRisen = false;
    int at = node;
    int[] boxes = conflicts.learn(position, new int[] {suspect});
    while (boxes.length > 0) {
      while (nodes.parent(at) != NodeTable.NONE && !undo(nodes.push(at), boxes)) {
        at = nodes.parent(at);
      }
      hasRisen |= reassess(at, position);
      at = nodes.parent(at);
      if (at == NodeTable.NONE) {
        break;
      }
      hasRisen |= reassess(at, position);
      boxes = conflicts.learn(position, boxes);
    }
    return hasRisen;
  }

  /** If the push moved one of these boxes, moves it back and puts it first. */
  private boolean undo(int push, int[] boxes) {
    for (int i = 0; i < boxes.length; i++) {
      if (boxes[i] == level.to(push)) {
        boxes[i] = boxes[0];
        boxes[0] = DirectedLevel.from(push);
        return true;
      }
    }
    return false;
  }

  /** Loads a node's position, and says whether its bound is now higher. */
  private boolean reassess(int node, MutablePosition position) {
    int before = nodes.bound(node);
    nodes.load(node, position);
    nodes.raiseBound(node, bound.of(position));
    return nodes.bound(node) > before;
  }
}
