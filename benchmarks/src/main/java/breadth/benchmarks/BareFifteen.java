package breadth.benchmarks;

import breadth.examples.Fifteen;
import breadth.examples.SlidingPuzzle;
import breadth.search.IndexTable;
import java.util.List;

/** IDA* written for the 15-puzzle alone, with the example's tables and bound, in plain arrays. */
final class BareFifteen {
  private static final long FIRST = Fifteen.GROUPS.get(0);
  private static final long SECOND = Fifteen.GROUPS.get(1);
  private static final long THIRD = Fifteen.GROUPS.get(2);

  private final byte[][] tables = new byte[3][1 << 24];

  BareFifteen(List<IndexTable> built) {
    for (int i = 0; i < tables.length; i++) {
      built.get(i).pages().get(0).get(tables[i]);
    }
  }

  long solve(long cells) {
    int most = bound(cells);
    // A route's parity is fixed, and so is the bound's.
    while (!reaches(cells, -1, most)) {
      most += 2;
    }
    return most;
  }

  private boolean reaches(long cells, int back, int movesLeft) {
    if (cells == Fifteen.GOAL) {
      return true;
    }
    int gap = (int) cells & 15;
    return (gap >= 4 && tries(cells, gap, gap - 4, back, movesLeft))
        || (gap < 12 && tries(cells, gap, gap + 4, back, movesLeft))
        || (gap % 4 > 0 && tries(cells, gap, gap - 1, back, movesLeft))
        || (gap % 4 < 3 && tries(cells, gap, gap + 1, back, movesLeft));
  }

  private boolean tries(long cells, int gap, int to, int back, int movesLeft) {
    if (to == back) {
      return false;
    }
    int tile = SlidingPuzzle.blank(cells ^ to * 0x1111111111111111L);
    long next = cells ^ (gap ^ to) * ((1L << (4 * tile)) + 1);
    return bound(next) < movesLeft && reaches(next, gap, movesLeft - 1);
  }

  private int bound(long cells) {
    return Math.max(sum(cells), sum(Fifteen.mirror(cells)));
  }

  /** A table's byte is the cost plus 1. */
  private int sum(long cells) {
    return tables[0][(int) Fifteen.pattern(cells, FIRST)]
        + tables[1][(int) Fifteen.pattern(cells, SECOND)]
        + tables[2][(int) Fifteen.pattern(cells, THIRD)]
        - 3;
  }
}
