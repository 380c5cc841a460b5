package breadth.puzzles.matrix;

import breadth.puzzles.grid.Grid;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.Search;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Waves that spread from every 1 at once, so the first to reach a cell is from the nearest. */
final class Waves {
  static final int NO_SOURCE = -1;

  private Waves() {}

  static Search<Long> search(Grid grid) {
    return Search.ofIndices(grid.outside(), grid::neighbours)
        .fromAll(() -> new Sources(grid.terrain()));
  }

  /** Each cell's distance, which is the cost of its layer. */
  static int[] distances(Grid grid, Limits limits) {
    int[] distances = new int[grid.length()];
    Arrays.fill(distances, NO_SOURCE);
    Frontier<Long> wave = search(grid).limits(limits).leanFrontier();
    for (int distance = 0; wave.advance(); distance++) {
      List<Long> cells = wave.states();
      for (int i = 0; i < cells.size(); i++) {
        distances[cells.get(i).intValue()] = distance;
      }
    }
    return distances;
  }

  /** The cells that hold a 1. There may be millions, so they are never collected. */
  private static final class Sources implements Iterator<Long> {
    private final byte[] terrain;
    private int cell;

    Sources(byte[] terrain) {
      this.terrain = terrain;
    }

    @Override
    public boolean hasNext() {
      while (cell < terrain.length && terrain[cell] == 0) {
        cell++;
      }
      return cell < terrain.length;
    }

    @Override
    public Long next() {
      return (long) cell++;
    }
  }
}
