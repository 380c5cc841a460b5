package breadth.examples;

import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.Serializable;

/**
 * The Towers of Hanoi with four pegs. A state has two bits for each disc's peg. The small discs
 * move most, so they have the low bits: a search on disk is fastest when moves lead nearby.
 */
record Hanoi(int discs) implements LongSpace, Serializable {
  private static final int PEGS = 4;
  private static final long LOW_BITS = 0x5555555555555555L;

  /** From all the discs on one peg. */
  Search<Long> search() {
    return Search.ofIndices(1L << (2 * discs), this).from(0L);
  }

  /** Between two pegs there is at most one move: that of the smallest disc on either. */
  @Override
  public void moves(long pegs, LongMoves moves) {
    for (int a = 0; a < PEGS; a++) {
      for (int b = a + 1; b < PEGS; b++) {
        long smallest = Long.lowestOneBit(discsOn(a, pegs) | discsOn(b, pegs));
        if (smallest != 0) {
          moves.add(pegs ^ smallest * (a ^ b));
        }
      }
    }
  }

  /** The low bit of each disc that is on the peg. */
  private long discsOn(int peg, long pegs) {
    long differences = pegs ^ LOW_BITS * peg;
    return ~(differences | differences >>> 1) & LOW_BITS >>> (64 - 2 * discs);
  }
}
