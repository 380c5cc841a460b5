package breadth.sokoban.solver;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The true first cost of every position that is no further from solved than the start, found
 * breadth first from the goals. Sets of boxes are numbered, so there is no hashing and no bound: a
 * position costs a fraction of what it does in A*, which pays when the boxes are few.
 *
 * <p>As a filter it keeps just the pushes of the routes that are best in that cost.
 */
abstract sealed class Endgames implements PushFilter permits EndgamesByPushes, EndgamesByMoves {
  static final int UNKNOWN = -1;

  final Floor floor;
  final BoxSetIndex sets;
  final WorkMeter meter;

  /** Each entry is a set's number and the player's square. */
  private long[] layer = {};

  private int layerSize;
  private int done;
  private long[] next = new long[64];
  private int nextSize;
  private int depth = -1;

  Endgames(Floor floor, BoxSetIndex sets, WorkMeter meter) {
    this.floor = floor;
    this.sets = sets;
    this.meter = meter;
  }

  /** The cost from a position, or {@link #UNKNOWN}. */
  abstract int cost(int set, int player);

  /** What each push from this position would cost, given the square behind the box. */
  abstract IntUnaryOperator pushCosts(MutablePosition position);

  /** Queues the positions from which one step leads to this one. */
  abstract void stepBack(int set, int player);

  abstract long tableBytes();

  /** Steps back from one more position. False if there was none. */
  final boolean advance() {
    if (done == layerSize) {
      long[] spent = layer;
      layer = next;
      layerSize = nextSize;
      next = spent;
      nextSize = 0;
      done = 0;
      depth++;
    }
    if (done == layerSize) {
      return false;
    }
    long entry = layer[done++];
    stepBack((int) (entry >>> 32), (int) entry);
    return true;
  }

  /** The cost of the layer in hand. Any position that is still unknown costs at least this. */
  final int depth() {
    return depth;
  }

  final void queue(int set, int player) {
    if (nextSize == next.length) {
      next = Arrays.copyOf(next, 2 * nextSize + 64);
    }
    next[nextSize++] = (long) set << 32 | player;
  }

  final long bytes() {
    return tableBytes() + 8L * (layer.length + next.length);
  }

  @Override
  public final int keep(MutablePosition position, int[] pushes, int count) {
    int[] boxes = position.boxes.clone();
    Arrays.sort(boxes);
    int cost = cost(sets.number(boxes), position.player);
    IntUnaryOperator pushCosts = pushCosts(position);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int from = DirectedLevel.from(pushes[i]);
      int direction = DirectedLevel.direction(pushes[i]);
      int after = cost(sets.numberAfter(boxes, from, floor.next(from, direction)), from);
      if (after != UNKNOWN && after + pushCosts.applyAsInt(floor.behind(from, direction)) == cost) {
        pushes[kept++] = pushes[i];
      }
    }
    return kept;
  }
}
