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

  private final byte[] settled;

  /**
   * For each settled corner, twice its place in the order of settling, plus 1 if a free move
   * reached it. Empty if no route is wanted.
   */
  private final int[] ranks;

  /** Corners of this layer, and corners one turn further on. */
  private int[] free = new int[0];

  private int[] paid = new int[1];
  private int freeCount;
  private int paidCount;
  private int ranked;
  private int batches;

  private WireKernel(PaddedGrid grid, Cell from, boolean keepsRanks, Limits limits) {
    this.grid = grid;
    this.limits = limits;
    stride = grid.stride();
    start = grid.cell(from.row(), from.column());
    lamp = grid.cell(grid.rows(), grid.columns());
    int rankCount = keepsRanks ? grid.length() : 0;
    limits.check(grid.length() + (long) Integer.BYTES * rankCount);
    ranks = new int[rankCount];
    // What is no corner counts as settled from the start.
    settled = new byte[grid.length()];
    Arrays.fill(settled, 0, grid.cell(0, 0), (byte) 1);
    for (int row = 0; row <= grid.rows(); row++) {
      settled[grid.cell(row, grid.columns() + 1)] = 1;
    }
    Arrays.fill(settled, grid.cell(grid.rows() + 1, 0), settled.length, (byte) 1);
  }

  /** The fewest turns, from a corner that some turns do join to the lamp. */
  static Outcome<Long> turns(PaddedGrid grid, Cell from, Limits limits) {
    return new WireKernel(grid, from, /* keepsRanks= */ false, limits).search();
  }

  /** A route with the fewest turns, from a corner that some turns do join to the lamp. */
  static Outcome<String> route(PaddedGrid grid, Cell from, Limits limits) {
    WireKernel kernel = new WireKernel(grid, from, /* keepsRanks= */ true, limits);
    return kernel.search().map(turns -> kernel.spell());
  }

  private Outcome<Long> search() {
    paid[paidCount++] = start;
    long turns = -1;
    try {
      while (settled[lamp] == 0) {
        turns++;
        beginLayer();
        int paidFor = freeCount;
        finishLayer();
        if (ranks.length > 0) {
          rankLayer(paidFor);
        }
      }
    } catch (StoppedException e) {
      return new Outcome.Stopped<>(e.limit(), turns);
    }
    return new Outcome.Found<>(turns);
  }

  private void beginLayer() {
    free = withRoom(free, paidCount);
    int count = 0;
    for (int i = 0; i < paidCount; i++) {
      int corner = paid[i];
      free[count] = corner;
      count += settled[corner] ^ 1;
      settled[corner] = 1;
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
        limits.check(
            settled.length + (long) Integer.BYTES * (ranks.length + free.length + paid.length));
      }
      leave(next, next + count, grid.terrain(), settled, free, paid);
      next += count;
    }
  }

  /**
   * No branches: each far corner is written to both queues, and counted in the right one if new. A
   * move is a place in {@link Circuit#WAYS}.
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
        int fresh = settled[far] ^ 1;
        settled[far] = (byte) ((fresh & cost) ^ 1);
        free[frees] = far;
        paid[paids] = far;
        frees += fresh & ~cost;
        paids += fresh & cost;
      }
    }
    freeCount = frees;
    paidCount = paids;
  }

  private void rankLayer(int paidFor) {
    for (int i = 0; i < freeCount; i++) {
      ranks[free[i]] = 2 * (ranked + i + 1) + (i < paidFor ? 0 : 1);
    }
    ranked += freeCount;
  }

  /** Goes back from the lamp. Each corner was reached from the first neighbour that could. */
  private String spell() {
    Deque<String> names = new ArrayDeque<>();
    for (int corner = lamp; corner != start; ) {
      boolean wasFree = (ranks[corner] & 1) == 1;
      int first = corner;
      int firstMove = 0;
      for (int move = 0; move < 4; move++) {
        int up = move & 1;
        int left = move >> 1;
        int tile = corner - (1 - up) * stride - (1 - left);
        int near = tile + up * stride + left;
        boolean isFree = (grid.terrain()[tile] ^ up ^ left) == 0;
        if (isFree == wasFree && ranks[near] != 0 && ranks[near] < ranks[first]) {
          first = near;
          firstMove = move;
        }
      }
      names.addFirst(Circuit.WAYS.get(firstMove).letter());
      corner = first;
    }
    return String.join(" ", names);
  }

  private static int[] withRoom(int[] queue, int room) {
    return room <= queue.length ? queue : Arrays.copyOf(queue, 2 * room);
  }
}
