package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.Serializable;

/**
 * The sliding puzzle with its states numbered, so that a census needs two bits for each. A state is
 * the order of the tiles, read without the blank, and the blank's cell. Only half of the orders can
 * be reached, and the blank's row tells which half, so the last bit of the order's rank is left
 * out.
 */
record NumberedSlidingPuzzle(int width, int height) implements LongSpace, Serializable {
  /**
   * The blank's cell goes between the order's high and low digits. So moves lead to nearby numbers,
   * and yet neighbouring numbers have the same moves, which the processor can predict.
   */
  private static final int LOW_BITS = 12;

  private static final long LOW = (1 << LOW_BITS) - 1;

  Search<Long> search() {
    int cells = width * height;
    long lastOrder = (Permutations.factorial(cells - 1) - 1) / 2;
    return Search.ofIndices(number(lastOrder, cells - 1) + 1, this).from(0L);
  }

  @Override
  public void moves(long state, LongMoves moves) {
    int cells = width * height;
    long order = ((state >> LOW_BITS) / cells) << LOW_BITS | (state & LOW);
    int blank = (int) ((state >> LOW_BITS) % cells);
    // Sliding sideways leaves the order as it is.
    if (blank % width > 0) {
      moves.add(number(order, blank - 1));
    }
    if (blank % width < width - 1) {
      moves.add(number(order, blank + 1));
    }
    if (blank >= width) {
      moves.add(number(slide(order, blank - width, blank - 1, blank), blank - width));
    }
    if (blank + width < cells) {
      moves.add(number(slide(order, blank + width - 1, blank, blank), blank + width));
    }
  }

  private long number(long order, int blank) {
    return ((order >> LOW_BITS) * width * height + blank) << LOW_BITS | (order & LOW);
  }

  /** The order once a tile has gone from one place in it to another. */
  private long slide(long order, int from, int to, int blank) {
    int tiles = width * height - 1;
    long rank = 2 * order;
    // The rank's last bit tells only the last two tiles apart, so other moves can do without it.
    if (Math.max(from, to) >= tiles - 2) {
      // Each row that the blank goes down takes a tile past width - 1 others.
      rank += (Permutations.parity(rank, tiles) + blank / width * (width - 1)) & 1;
    }
    return (rank + Permutations.rankChange(rank, tiles, from, to)) >> 1;
  }
}
