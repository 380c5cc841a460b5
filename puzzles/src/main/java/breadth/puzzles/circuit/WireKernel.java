package breadth.puzzles.circuit;

import breadth.puzzle.Cell;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A 0-1 search of {@link Circuit}, with the rules and the two queues in one loop. It takes corners
 * and moves in the same order as a search of the rules, so it finds the same route.
 */
final class WireKernel {
  private static final int BATCH = 256;
  private static final int BATCHES_BETWEEN_CHECKS = 256;

  private final PaddedGrid grid;
  private final Limits limits;
  private final int stride;
  private final int start;
  private final int lamp;

  /**
   * For each corner, 0 until it is settled. Then 1, plus twice the move that reached it, as a place
   * in {@link Circuit#WAYS}.
   */
  private final byte[] settled;

  /** The corners of this layer. */
  private int[] free = new int[0];

  /** Corners one turn further on: four times the corner, plus the move to it. */
  private int[] paid = new int[1];
  private int freeCount;
  private int paidCount;
  private int batches;

  WireKernel(PaddedGrid grid, Cell from, Limits limits) {
    this.grid = grid;
    this.limits = limits;
    stride = grid.stride();
    start = grid.cell(from.row(), from.column());
    lamp = grid.cell(grid.rows(), grid.columns());
    limits.check(grid.length());
    // What is no corner counts as settled from the start.
    settled = new byte[grid.length()];
    Arrays.fill(settled, 0, grid.cell(0, 0), (byte) 1);
    for (int row = 0; row <= grid.rows(); row++) {
      settled[grid.cell(row, grid.columns() + 1)] = 1;
    }
    Arrays.fill(settled, grid.cell(grid.rows() + 1, 0), settled.length, (byte) 1);
  }

  /** The fewest turns, from a corner that some turns do join to the lamp. */
  Outcome<Long> turns() {
    paid[paidCount++] = 4 * start;
    long turns = -1;
    try {
      while (settled[lamp] == 0) {
        turns++;
        beginLayer();
        finishLayer();
      }
    } catch (StoppedException e) {
      return new Outcome.Stopped<>(e.limit(), turns);
    }
    return new Outcome.Found<>(turns);
  }

  Outcome<String> route() {
    return turns().map(turns -> spell());
  }

  private String spell() {
    Deque<String> names = new ArrayDeque<>();
    for (int corner = lamp; corner != start; ) {
      int move = settled[corner] >> 1;
      names.addFirst(Circuit.WAYS.get(move).letter());
      corner -= (1 - 2 * (move & 1)) * stride + 1 - 2 * (move >> 1);
    }
    return String.join(" ", names);
  }

  private void beginLayer() {
    free = withRoom(free, paidCount);
    int count = 0;
    for (int i = 0; i < paidCount; i++) {
      int corner = paid[i] >> 2;
      int fresh = ~settled[corner] & 1;
      free[count] = corner;
      count += fresh;
      settled[corner] |= (byte) (-fresh & (1 + 2 * (paid[i] & 3)));
    }
    freeCount = count;
    paidCount = 0;
  }

  private void finishLayer() {
    for (int next = 0; next < freeCount; ) {
      int count = Math.min(freeCount - next, BATCH);
      free = withRoom(free, freeCount + 4 * count);
      paid = withRoom(paid, paidCount + 4 * count);
      if (++batches % BATCHES_BETWEEN_CHECKS == 0) {
        limits.check(settled.length + (long) Integer.BYTES * (free.length + paid.length));
      }
      leave(next, next + count, grid.terrain(), settled, free, paid);
      next += count;
    }
  }

  /**
   * No branches: each far corner is written to both queues, and counted in the right one if new.
   */
  private void leave(int from, int to, byte[] tiles, byte[] settled, int[] free, int[] paid) {
    int frees = freeCount;
    int paids = paidCount;
    for (int i = from; i < to; i++) {
      int corner = free[i];
      for (int move = 0; move < 4; move++) {
        int up = move & 1;
        int left = move >> 1;
        int tile = corner - up * stride - left;
        int far = tile + (1 - up) * stride + (1 - left);
        int cost = tiles[tile] ^ up ^ left;
        int mark = settled[far];
        int fresh = ~mark & 1;
        settled[far] = (byte) (mark | (-(fresh & ~cost) & (1 + 2 * move)));
        free[frees] = far;
        paid[paids] = 4 * far + move;
        frees += fresh & ~cost;
        paids += fresh & cost;
      }
    }
    freeCount = frees;
    paidCount = paids;
  }

  private static int[] withRoom(int[] queue, int room) {
    return room <= queue.length ? queue : Arrays.copyOf(queue, 2 * room);
  }
}
