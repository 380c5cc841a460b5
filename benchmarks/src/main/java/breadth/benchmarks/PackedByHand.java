package breadth.benchmarks;

import breadth.search.LongMoves;
import breadth.search.Search;

/** The library's search of the whole 4x3 puzzle of the benchmark's files, on longs. */
public final class PackedByHand {
  /** AAABBBCCDEFx with four bits for each tile, and above those the place of the gap. */
  private static final long START = 11L << 48 | 0x065433222111L;

  private PackedByHand() {}

  public static void main(String[] args) {
    System.out.println(search().routeTo(0L).answer().isEmpty() ? "-1" : "found");
  }

  static Search<Long> search() {
    return Search.ofLongs(PackedByHand::moves).from(START);
  }

  private static void moves(long state, LongMoves moves) {
    int gap = (int) (state >>> 48);
    if (gap >= 4) {
      moves.add(slide(state, gap, gap - 4));
    }
    if (gap < 8) {
      moves.add(slide(state, gap, gap + 4));
    }
    if (gap % 4 > 0) {
      moves.add(slide(state, gap, gap - 1));
    }
    if (gap % 4 < 3) {
      moves.add(slide(state, gap, gap + 1));
    }
  }

  private static long slide(long state, int gap, int to) {
    long tile = (state >>> (4 * to)) & 15;
    return state ^ (tile << (4 * to)) ^ (tile << (4 * gap)) ^ ((long) (gap ^ to) << 48);
  }
}
