package breadth.puzzles.circuit;

import breadth.puzzle.kernel.PaddedGrid;
import java.util.Arrays;

/**
 * A 0-1 search of {@link Circuit}, for the number alone, with the rules and the two queues in one
 * loop. Property tests hold it to the engine's answers.
 */
final class WireKernel {
  private static final int BATCH = 256;

  private final PaddedGrid grid;
  private final byte[] tiles;
  private final int stride;
  private final byte[] settled;
  private final int[] batch = new int[BATCH];

  /** Corners of this layer that have yet to be left, and corners one turn further on. */
  private int[] free = new int[0];

  private int[] paid = new int[1];
  private int freeCount;
  private int paidCount;

  WireKernel(PaddedGrid grid) {
    this.grid = grid;
    tiles = grid.terrain();
    stride = grid.stride();
    // What is no corner counts as settled from the start.
    settled = new byte[grid.length()];
    Arrays.fill(settled, 0, grid.cell(0, 0), (byte) 1);
    for (int row = 0; row <= grid.rows(); row++) {
      settled[grid.cell(row, grid.columns() + 1)] = 1;
    }
    Arrays.fill(settled, grid.cell(grid.rows() + 1, 0), settled.length, (byte) 1);
  }

  /** The fewest turns, on a board whose corners some turns do join. */
  long turns() {
    int lamp = grid.cell(grid.rows(), grid.columns());
    paid[paidCount++] = grid.cell(0, 0);
    int turns = -1;
    for (; settled[lamp] == 0; turns++) {
      beginLayer();
      while (freeCount > 0) {
        int count = Math.min(freeCount, BATCH);
        freeCount -= count;
        System.arraycopy(free, freeCount, batch, 0, count);
        free = withRoom(free, freeCount + 4 * count);
        paid = withRoom(paid, paidCount + 4 * count);
        leave(count, tiles, settled, free, paid);
      }
    }
    return turns;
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

  /**
   * No branches: each far corner is written to both queues, and counted in the right one if new.
   */
  private void leave(int count, byte[] tiles, byte[] settled, int[] free, int[] paid) {
    int frees = freeCount;
    int paids = paidCount;
    for (int i = 0; i < count; i++) {
      int corner = batch[i];
      for (int move = 0; move < 4; move++) {
        int up = move >> 1;
        int left = move & 1;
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

  private static int[] withRoom(int[] queue, int room) {
    return room <= queue.length ? queue : Arrays.copyOf(queue, 2 * room);
  }
}
