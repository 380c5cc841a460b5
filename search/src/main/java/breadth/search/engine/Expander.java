package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.VisitedBytes;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of the plain and 0-1 searches, a batch at a time: list the moves of some states,
 * then admit the new ones together, so that the table's cache misses overlap. A table of bytes is
 * quicker still to mark as each move is listed.
 */
final class Expander<S> implements AutoCloseable {
  /** Small enough that a batch's moves stay in the first-level cache, and limits act promptly. */
  static final int BATCH = 128;

  private final Layers<S> layers;
  private final @Nullable StateBuffer paid;
  private final boolean marksAtOnce;
  private final MoveBuffer moves;
  private final StateBuffer fresh;
  private @Nullable ParallelExpander<S> parallel;
  private boolean admittedStarts;

  /** If there is a {@code paid}, moves that cost 1 go there instead of being admitted. */
  Expander(Layers<S> layers, @Nullable StateBuffer paid) {
    this.layers = layers;
    this.paid = paid;
    byte[] marks = layers.visited instanceof VisitedBytes bytes ? bytes.marks() : null;
    marksAtOnce = marks != null;
    moves = MoveBuffer.forExpander(layers.tree.keepsRoutes, marks, paid);
    fresh = new StateBuffer(layers.tree.keepsRoutes);
  }

  boolean hasAdmittedStarts() {
    return admittedStarts;
  }

  void admitStarts() {
    admittedStarts = true;
    for (S start : layers.settings.starts()) {
      moves.append(layers.coding.code(start), SearchTree.NO_PARENT);
      if (moves.size == BATCH) {
        admitBatch(moves, 0, BATCH);
        moves.size = 0;
        layers.repackIfDue();
      }
    }
    admitBatch(moves, 0, moves.size);
  }

  /** Expands some of the tree's states from {@code from}, and returns where to go on. */
  long expand(long from, long to) {
    layers.repackIfDue();
    if (isWorthThreads(to - from)) {
      return parallel().expand(from, to);
    }
    long end = batchEnd(from, to);
    moves.size = 0;
    int firstPaid = paid == null ? 0 : paid.size;
    moves.expand(layers, from, end);
    layers.coding.endBatch(moves, paid, firstPaid);
    if (marksAtOnce) {
      layers.settle(moves);
    } else {
      admitBatch(moves, 0, moves.size);
    }
    return end;
  }

  /** Admits some of the candidates from {@code from}, and returns where to go on. */
  int admit(StateBuffer candidates, int from) {
    if (isWorthThreads(candidates.size - from)) {
      return parallel().admit(candidates, from);
    }
    int end = Math.min(candidates.size, from + 4 * BATCH);
    admitBatch(candidates, from, end);
    return end;
  }

  static long batchEnd(long from, long to) {
    return Math.min(Math.min(to, from + BATCH), LongList.pageEnd(from));
  }

  private void admitBatch(StateBuffer candidates, int from, int to) {
    layers.visited.makeRoom();
    fresh.admit(candidates, from, to, layers.visited);
    layers.settle(fresh);
  }

  private boolean isWorthThreads(long states) {
    return layers.settings.threads > 1 && states >= ParallelExpander.LEAST_STATES;
  }

  private ParallelExpander<S> parallel() {
    if (parallel == null) {
      parallel = new ParallelExpander<>(layers, paid);
    }
    return parallel;
  }

  CostUse costUse() {
    if (parallel != null) {
      parallel.addCostUseTo(moves.costUse);
    }
    return moves.costUse;
  }

  /** Ends the layer, and with it any threads. */
  @Override
  public void close() {
    if (parallel != null) {
      parallel.workers.close();
    }
  }
}
