package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.Serializable;

/**
 * The sliding puzzle with its states numbered, so that a census needs two bits for each. A number
 * is the order of the tiles, read without the blank, and then the blank's cell. Only half of the
 * orders can be reached, and the blank's row tells which half, so the last bit of the order's rank
 * is left out.
 */
record NumberedSlidingPuzzle(int width, int height) implements LongSpace, Serializable {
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
    int tiles = cells - 1;
    long evenRank = state / cells * 2;
    long digits = Permutations.digits(evenRank, tiles);
    // Each row that the blank goes down takes a tile past width - 1 others.
    long lastBit = (Permutations.parity(digits) + blank / width * (width - 1L)) & 1;
    digits |= lastBit << (4 * (tiles - 2));
    long order = Permutations.pick(digits, tiles);
    if (blank >= width) {
      long change = Permutations.rankChange(order, digits, tiles, blank - width, blank - 1);
      moves.add(((evenRank + lastBit + change) >> 1) * cells + blank - width);
    }
    if (blank + width < cells) {
      long change = Permutations.rankChange(order, digits, tiles, blank + width - 1, blank);
      moves.add(((evenRank + lastBit + change) >> 1) * cells + blank + width);
    }
  }
}
