package breadth.puzzles.sokoban.solver;

import java.util.Random;

/**
 * Learns patterns from the positions that a search is busy with. A search that is stuck is busy
 * with the many ways to move the other boxes while a few block one another; once those few are
 * known, all such positions go at once.
 */
final class Learner {
  /** The work that it may do for every 100 of the search's own. */
  private static final int SHARE = 100;

  private static final int SHARE_FOR_DEADLOCKS = 30;

  private static final int WASTED = 100;
  private static final int USEFUL = 100;
  private final Level level;
  private final Bound bound;
  private final Nodes nodes;
  private final Conflicts conflicts;
  private final Effort effort;
  private final Random random = new Random(1);
  private long credit;
  private final int share;

  /** A search that is only after some route has no use for penalties short of deadlock. */
  Learner(Bound bound, Nodes nodes, boolean onlyDeadlocks, Effort effort) {
    level = bound.level;
    this.bound = bound;
    this.nodes = nodes;
    this.effort = effort;
    share = onlyDeadlocks ? SHARE_FOR_DEADLOCKS : SHARE;
    conflicts = new Conflicts(bound, onlyDeadlocks, effort);
  }

  void earn(long searchWork) {
    credit += searchWork * share;
  }

  /** Looks into a node, if it has the credit. The position is the node's, and is not left so. */
  void consider(int node, Position position) {
    if (credit > 0) {
      long before = effort.work();
      int box =
          nodes.parent(node) == Nodes.NONE || random.nextBoolean()
              ? position.boxes[random.nextInt(position.boxes.length)]
              : level.to(nodes.push(node));
      int earliest = learnUpwards(node, position, new int[] {box});
      passDown(earliest);
      credit -= (earliest == Nodes.NONE ? WASTED : USEFUL) * (effort.work() - before);
    }
  }

  /**
   * Each new pattern was made by some push, and the same boxes may have been in conflict before it
   * too. Returns the earliest node whose bound has risen, or none.
   */
  private int learnUpwards(int node, Position position, int[] suspects) {
    int earliest = Nodes.NONE;
    int at = node;
    for (int[] boxes = conflicts.learn(position, suspects);
        boxes.length > 0;
        boxes = conflicts.learn(position, boxes)) {
      while (nodes.parent(at) != Nodes.NONE && !undo(nodes.push(at), boxes)) {
        at = nodes.parent(at);
      }
      earliest = reassess(at, position) ? at : earliest;
      at = nodes.parent(at);
      if (at == Nodes.NONE) {
        break;
      }
      earliest = reassess(at, position) ? at : earliest;
    }
    return earliest;
  }

  /** If the push moved one of these boxes, moves it back and puts it first. */
  private boolean undo(int push, int[] boxes) {
    for (int i = 0; i < boxes.length; i++) {
      if (boxes[i] == level.to(push)) {
        boxes[i] = boxes[0];
        boxes[0] = Level.from(push);
        return true;
      }
    }
    return false;
  }

  /** Loads a node's position, and says whether its bound is now higher. */
  private boolean reassess(int node, Position position) {
    int before = nodes.bound(node);
    nodes.load(node, position);
    nodes.raiseBound(node, bound.of(position));
    return nodes.bound(node) > before;
  }

  /** Parents come before their children, so one pass reaches every descendant. */
  private void passDown(int first) {
    for (int node = first + 1; first != Nodes.NONE && node < nodes.size(); node++) {
      effort.spendSteps(2);
      if (nodes.parent(node) >= first) {
        nodes.inheritBound(node);
      }
    }
  }
}
