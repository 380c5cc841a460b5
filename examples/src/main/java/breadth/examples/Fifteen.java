package breadth.examples;

import breadth.search.Costs;
import breadth.search.IndexTable;
import breadth.search.LongMoves;
import breadth.search.PatternDatabase;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * The 15-puzzle, solved by IDA* with three pattern databases. A state has four bits for each tile,
 * which hold its cell. Tile 0 is the gap, and in the goal each tile is in the cell of its number.
 */
public final class Fifteen {
  public static final long GOAL = 0xFEDCBA9876543210L;

  /** The bits of five tiles each: 1 4 5 8 12, then 2 3 6 9 10, then 7 11 13 14 15. */
  public static final List<Long> GROUPS =
      List.of(0x000F000F00FF00F0L, 0x00000FF00F00FF00L, 0xFFF0F000F0000000L);

  private Fifteen() {}

  /** The sum of the three tables, each of which is made from its search. */
  public static ToIntFunction<Long> bound(Function<Search<Long>, IndexTable> makeTable) {
    Search<Long> patterns =
        Search.ofIndices(1 << 24, (cells, moves) -> moves(cells, 6, moves))
            .costs(Costs.ZERO_OR_ONE);
    List<ToIntFunction<Long>> bounds = new ArrayList<>();
    for (long group : GROUPS) {
      IndexTable table = makeTable.apply(patterns.from(pattern(GOAL, group)));
      bounds.add(PatternDatabase.ofIndices(table, cells -> pattern(cells, group)));
    }
    return PatternDatabase.sum(bounds);
  }

  /** The cells of the gap and a group, in 24 bits. No two tiles of a group are 5 or 10 apart. */
  public static long pattern(long cells, long group) {
    long kept = cells & group;
    return ((kept | kept >>> 20 | kept >>> 40) & 0xFFFFF0) | (cells & 15);
  }

  /** A position is as far from the goal as its mirror image, so both give a bound. */
  public static Search<Long> search(ToIntFunction<Long> bound) {
    return Search.ofLongs((cells, moves) -> moves(cells, 16, moves))
        .guidedBy(cells -> Math.max(bound.applyAsInt(cells), bound.applyAsInt(mirror(cells))))
        .iterativeDeepening();
  }

  /** The state for the tiles as they lie, row by row. */
  public static long state(int[] tiles) {
    long cells = 0;
    for (int cell = 0; cell < 16; cell++) {
      cells |= (long) cell << (4 * tiles[cell]);
    }
    return cells;
  }

  /** Each move swaps two tiles and takes the gap one step, so those two counts share a parity. */
  public static boolean isSolvable(int[] tiles) {
    int count = 0;
    for (int cell = 0; cell < 16; cell++) {
      count += tiles[cell] == 0 ? cell / 4 + cell % 4 : 0;
      for (int before = 0; before < cell; before++) {
        count += tiles[before] > tiles[cell] ? 1 : 0;
      }
    }
    return count % 2 == 0;
  }

  /** Moves 0 to 3 take the gap up, down, left and right, in a state that holds so many tiles. */
  public static void moves(long cells, int tiles, LongMoves moves) {
    int gap = (int) cells & 15;
    if (gap >= 4) {
      slide(0, gap - 4, cells, tiles, moves);
    }
    if (gap < 12) {
      slide(1, gap + 4, cells, tiles, moves);
    }
    if (gap % 4 > 0) {
      slide(2, gap - 1, cells, tiles, moves);
    }
    if (gap % 4 < 3) {
      slide(3, gap + 1, cells, tiles, moves);
    }
  }

  /** A pattern pays only for its own tiles, which is why the tables can be added. */
  private static void slide(int move, int to, long cells, int tiles, LongMoves moves) {
    int tile = SlidingPuzzle.blank(cells ^ to * Permutations.ONES);
    long change = (cells & 15) ^ to;
    if (tile < tiles) {
      moves.add(move, cells ^ change ^ change << (4 * tile));
    } else {
      moves.add(move, cells ^ change, 0);
    }
  }

  /** Swaps rows with columns, first in each tile's cell and then in the tiles' numbers. */
  public static long mirror(long cells) {
    long turned = (cells & 0x3333333333333333L) << 2 | (cells >>> 2 & 0x3333333333333333L);
    long swapped = (turned ^ turned >>> 12) & 0x0000F0F00000F0F0L;
    turned ^= swapped ^ swapped << 12;
    swapped = (turned ^ turned >>> 24) & 0x00000000FF00FF00L;
    return turned ^ swapped ^ swapped << 24;
  }
}
