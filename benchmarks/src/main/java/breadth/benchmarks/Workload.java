package breadth.benchmarks;

import breadth.examples.SlidingPuzzle;
import breadth.search.Frontier;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Spaces to search in full, written once for Breadth and once for its rivals. */
public enum Workload {
  /** The 2x5 sliding puzzle, packed into longs. */
  LONGS(1_814_400) {
    @Override
    Search<?> search() {
      return PUZZLE.search();
    }

    @Override
    Supplier<Iterator<?>> prepare(Rival rival) {
      return rival.prepare(new Packed(PUZZLE.solved()), Workload::slides);
    }
  },

  /** An open grid of 1000x1000 numbered cells. */
  GRID(1_000_000) {
    @Override
    Search<?> search() {
      return Search.ofIndices(
              states,
              (cell, moves) -> {
                int column = (int) cell % SIDE;
                if (cell >= SIDE) {
                  moves.add(cell - SIDE);
                }
                if (cell < SIDE * SIDE - SIDE) {
                  moves.add(cell + SIDE);
                }
                if (column > 0) {
                  moves.add(cell - 1);
                }
                if (column < SIDE - 1) {
                  moves.add(cell + 1);
                }
              })
          .from(0L);
    }

    @Override
    Supplier<Iterator<?>> prepare(Rival rival) {
      return rival.prepare(0, cell -> neighbours(cell, SIDE, SIDE));
    }
  },

  /** The 2x5 sliding puzzle, as strings. */
  OBJECTS(1_814_400) {
    @Override
    Search<?> search() {
      return Search.<String>ofObjects((tiles, moves) -> slides(tiles).forEach(moves::add))
          .from(SOLVED);
    }

    @Override
    Supplier<Iterator<?>> prepare(Rival rival) {
      return rival.prepare(SOLVED, Workload::slides);
    }
  };

  /** The rivals' best way to hold a long: {@link Long#hashCode} folds states onto one another. */
  private record Packed(long tiles) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Packed packed && tiles == packed.tiles;
    }

    @Override
    public int hashCode() {
      return (int) ((tiles * 0x9E3779B97F4A7C15L) >>> 32);
    }
  }

  static final SlidingPuzzle PUZZLE = new SlidingPuzzle(5, 2);
  private static final String SOLVED = "0123456789";
  private static final int SIDE = 1000;

  final int states;

  Workload(int states) {
    this.states = states;
  }

  abstract Search<?> search();

  abstract Supplier<Iterator<?>> prepare(Rival rival);

  /** Searches a whole space with routes kept, and returns how many states it has. */
  static long settleAll(Search<?> search) {
    Frontier<?> frontier = search.frontier();
    while (frontier.advance()) {}
    return frontier.layer().total();
  }

  long check(long visited) {
    return check(visited, states);
  }

  /** Makes sure that nobody is fast by being wrong. */
  static long check(long visited, long states) {
    if (visited != states) {
      throw new IllegalStateException("visited " + visited + " states, expected " + states);
    }
    return visited;
  }

  private static List<Integer> neighbours(int cell, int width, int height) {
    List<Integer> cells = new ArrayList<>(4);
    if (cell >= width) {
      cells.add(cell - width);
    }
    if (cell + width < width * height) {
      cells.add(cell + width);
    }
    if (cell % width > 0) {
      cells.add(cell - 1);
    }
    if (cell % width < width - 1) {
      cells.add(cell + 1);
    }
    return cells;
  }

  private static List<Packed> slides(Packed packed) {
    long tiles = packed.tiles();
    int blank = SlidingPuzzle.blank(tiles);
    List<Packed> next = new ArrayList<>(4);
    for (int cell : neighbours(blank, PUZZLE.width(), PUZZLE.height())) {
      next.add(new Packed(SlidingPuzzle.slide(tiles, cell, blank)));
    }
    return next;
  }

  private static List<String> slides(String tiles) {
    int blank = tiles.indexOf('0');
    List<String> next = new ArrayList<>(4);
    for (int cell : neighbours(blank, PUZZLE.width(), PUZZLE.height())) {
      char[] slid = tiles.toCharArray();
      slid[blank] = slid[cell];
      slid[cell] = '0';
      next.add(new String(slid));
    }
    return next;
  }
}
