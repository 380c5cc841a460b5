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
import java.util.function.ToLongFunction;

/**
 * The 15-puzzle, solved by IDA* with three pattern databases. A state has four bits for each tile,
 * which hold its cell. Tile 0 is the gap, and in the goal each tile is in the cell of its number.
 */
public final class Fifteen {
  public static final long GOAL = 0xFEDCBA9876543210L;

  /** Each keeps the gap and five tiles: 1 2 3 6 7, then 4 5 8 9 12, then 10 11 13 14 15. */
  public static final List<ToLongFunction<Long>> PATTERNS =
      List.of(
          cells -> (cells & 0xFFFF) | (cells >>> 8 & 0xFF0000),
          cells ->
              (cells & 15)
                  | (cells >>> 12 & 0xFF0)
                  | (cells >>> 20 & 0xFF000)
                  | (cells >>> 28 & 0xF00000),
          cells -> (cells & 15) | (cells >>> 36 & 0xFF0) | (cells >>> 40 & 0xFFF000));

  private Fifteen() {}

  /** The sum of the three tables, each of which is made from its search. */
  public static ToIntFunction<Long> bound(Function<Search<Long>, IndexTable> makeTable) {
    Search<Long> patterns =
        Search.ofIndices(1 << 24, (cells, moves) -> moves(cells, 6, moves))
            .costs(Costs.ZERO_OR_ONE);
    List<ToIntFunction<Long>> bounds = new ArrayList<>();
    for (ToLongFunction<Long> pattern : PATTERNS) {
      IndexTable table = makeTable.apply(patterns.from(pattern.applyAsLong(GOAL)));
      bounds.add(PatternDatabase.ofIndices(table, pattern));
    }
    return PatternDatabase.sum(bounds);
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
    for (int move = 0; move < 4; move++) {
      int to = gap + (move < 2 ? 8 * move - 4 : 2 * move - 5);
      if (move < 2 ? to >= 0 && to < 16 : to >> 2 == gap >> 2) {
        int tile = SlidingPuzzle.blank(cells ^ to * Permutations.ONES);
        // A pattern pays only for its own tiles, which is why the tables can be added.
        long moved = tile < tiles ? 1L << (4 * tile) : 0;
        moves.add(move, cells ^ (gap ^ to) * (moved + 1), tile < tiles ? 1 : 0);
      }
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
