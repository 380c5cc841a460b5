package breadth.puzzles.matrix;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.override.OwnSolver;
import breadth.search.Limits;

/**
 * Finds each cell's distance to the nearest 1, with no queue. With no walls, some shortest way to
 * the nearest 1 goes first down and right, then up and left, so two sweeps of the board find it
 * (Rosenfeld and Pfaltz). Property tests hold it to the engine's answers.
 */
final class DistanceKernel {
  /** Further than any cell can be from a 1. */
  private static final int FAR = 1 << 30;

  private DistanceKernel() {}

  static long[] distances(PaddedGrid grid, Limits limits) {
    long bytes = (long) Long.BYTES * (grid.length() + grid.columns());
    limits.check(bytes);
    // Cells hold FAR less their distance until the end, so that the frame starts out as far.
    long[] nearness = new long[grid.length()];
    for (int row = 0; row < grid.rows(); row++) {
      sweepDown(grid.terrain(), nearness, grid.cell(row, 0), grid.columns(), grid.stride());
    }
    limits.check(bytes);
    long[] below = new long[grid.columns()];
    for (int row = grid.rows() - 1; row >= 0; row--) {
      sweepUp(nearness, grid.cell(row, 0), below);
    }
    return nearness;
  }

  private static void sweepDown(
      byte[] terrain, long[] nearness, int first, int columns, int stride) {
    long near = 0;
    for (int cell = first; cell < first + columns; cell++) {
      long above = nearness[cell - stride];
      near = terrain[cell] != 0 ? FAR : (above > near ? above : near) - 1;
      nearness[cell] = near;
    }
  }

  private static void sweepUp(long[] nearness, int first, long[] below) {
    long near = 0;
    for (int column = below.length - 1; column >= 0; column--) {
      long beside = (below[column] > near ? below[column] : near) - 1;
      near = nearness[first + column] > beside ? nearness[first + column] : beside;
      below[column] = near;
      nearness[first + column] = near > 0 ? FAR - near : OwnSolver.UNREACHED;
    }
  }
}
