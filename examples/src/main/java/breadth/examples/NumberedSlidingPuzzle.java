package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;

/**
 * The sliding puzzle with its states numbered, so that a census needs two bits for each. A number
 * is the order of the tiles, read without the blank, and then the blank's cell. Only half of the
 * orders can be reached, and the blank's row tells which half, so the last bit of the order's rank
 * is left out.
 */
record NumberedSlidingPuzzle(int width, int height) implements LongSpace {
  Search<Long> search() {
    int cells = width * height;
    return Search.ofIndices((Permutations.factorial(cells - 1) + 1) / 2 * cells, this).from(0L);
  }

  @Override
  public void moves(long state, LongMoves moves) {
    int cells = width * height;
    int blank = (int) (state % cells);
    // Sliding sideways leaves the order as it is.
    if (blank % width > 0) {
      moves.add(state - 1);
    }
    if (blank % width < width - 1) {
      moves.add(state + 1);
    }
    long order = order(state / cells, blank / width);
    if (blank >= width) {
      moves.add(number(move(order, blank - width, blank - 1), blank - width));
    }
    if (blank + width < cells) {
      moves.add(number(move(order, blank + width - 1, blank), blank + width));
    }
  }

  private long number(long order, int blank) {
    return Permutations.rank(order, width * height - 1) / 2 * width * height + blank;
  }

  /** Each row that the blank goes down takes a tile past {@code width - 1} others. */
  private long order(long halfRank, int blankRow) {
    int tiles = width * height - 1;
    long digits = Permutations.digits(2 * halfRank, tiles);
    long wrongParity = (Long.bitCount(digits & 0x1111111111111111L) + blankRow * (width - 1L)) & 1;
    return Permutations.pick(digits | wrongParity << (4 * (tiles - 2)), tiles);
  }

  /** Takes the tile at one place in the order, and puts it back at another. */
  private static long move(long order, int from, int to) {
    long tile = Permutations.get(order, from);
    long without = (order & Permutations.first(from)) | (order >>> 4 & ~Permutations.first(from));
    return (without & Permutations.first(to))
        | tile << (4 * to)
        | (without & ~Permutations.first(to)) << 4;
  }
}
