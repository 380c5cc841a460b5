package breadth.puzzles.sokoban;

import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.json.Fields;
import breadth.puzzles.sokoban.solver.Measure;
import breadth.search.Costs;
import breadth.search.Limits;
import breadth.search.Moves;
import breadth.search.Route;
import breadth.search.Search;
import java.util.Arrays;

/**
 * Sokoban one step at a time, with nothing skipped, as a player sees it. A key is a bit for each
 * square that has a box, and then a word for the player's square. It is for analysis, not for
 * solving.
 */
final class WarehouseRules {
  private static final int WALL = -1;

  private final Warehouse level;
  private final Measure measure;
  private final int player;
  private final int[][] next;
  private final long[] goals;

  WarehouseRules(Warehouse level, Measure measure) {
    this.level = level;
    this.measure = measure;
    player = (level.squares().size() + 63) / 64;
    next = new int[level.squares().size()][];
    goals = new long[player];
    for (int square = 0; square < next.length; square++) {
      int cell = level.squares().get(square);
      next[square] =
          Arrays.stream(level.grid().steps())
              .map(step -> Math.max(WALL, level.square(cell + step)))
              .toArray();
      goals[square >>> 6] |= level.isGoal(cell) ? 1L << square : 0;
    }
  }

  void analyze(Limits limits, Analysis analysis) {
    Search<long[]> best =
        switch (measure) {
          case PUSHES_MOVES ->
              search((moves, step, key, pushes) -> moves.add(step, key, pushes, 1));
          case MOVES -> search((moves, step, key, pushes) -> moves.add(step, key, 1, pushes));
          case PUSHES -> Search.ofKeys(player + 1, this::pushes).from(start());
        };
    analysis.solve(best.costs(Costs.ANY).limits(limits), this::isSolved, this::optimum);
    analysis.explore(
        search((moves, step, key, pushes) -> moves.add(step, key)).limits(limits), this::isSolved);
  }

  private Fields optimum(Route<long[]> route) {
    return switch (measure) {
      case PUSHES_MOVES ->
          new Fields().with("pushes", route.cost()).with("moves", route.secondCost());
      case MOVES -> new Fields().with("moves", route.cost()).with("pushes", route.secondCost());
      case PUSHES -> new Fields().with("pushes", route.cost());
    };
  }

  /** Adds a step, which makes 0 or 1 pushes, at its price. */
  private interface Pricing {
    void add(Moves<long[]> moves, int step, long[] key, int pushes);
  }

  private Search<long[]> search(Pricing pricing) {
    return Search.ofKeys(player + 1, (key, moves) -> steps(key, moves, pricing)).from(start());
  }

  private long[] start() {
    long[] key = new long[player + 1];
    for (int box : level.boxSquares()) {
      key[box >>> 6] |= 1L << box;
    }
    key[player] = level.square(level.player());
    return key;
  }

  private void steps(long[] key, Moves<long[]> moves, Pricing pricing) {
    for (int step = 0; step < Direction.COUNT && !isSolved(key); step++) {
      int to = next[(int) key[player]][step];
      if (to != WALL && (!hasBox(key, to) || isFree(key, next[to][step]))) {
        long[] after = key.clone();
        after[player] = to;
        if (hasBox(key, to)) {
          after[to >>> 6] ^= 1L << to;
          after[next[to][step] >>> 6] ^= 1L << next[to][step];
        }
        pricing.add(moves, step, after, hasBox(key, to) ? 1 : 0);
      }
    }
  }

  /** With walking free there is no end of routes, so this measure counts sequences of pushes. */
  private void pushes(long[] key, Moves<long[]> moves) {
    Search<Long> walks =
        Search.ofIndices(
            next.length,
            (square, steps) ->
                Arrays.stream(next[(int) square])
                    .filter(to -> isFree(key, to))
                    .forEach(steps::add));
    for (long square : walks.from(key[player]).traverse()) {
      key[player] = square;
      steps(
          key,
          moves,
          (same, step, after, pushes) -> {
            if (pushes == 1) {
              same.add(step, after);
            }
          });
    }
  }

  private boolean isSolved(long[] key) {
    for (int word = 0; word < player; word++) {
      if ((key[word] & ~goals[word]) != 0) {
        return false;
      }
    }
    return !level.stranded();
  }

  private static boolean isFree(long[] key, int square) {
    return square != WALL && !hasBox(key, square);
  }

  private static boolean hasBox(long[] key, int square) {
    return (key[square >>> 6] >>> square & 1) != 0;
  }
}
