package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import java.util.List;

/**
 * A maze, and where its two ghosts start. They pass through walls, so their reach takes no search.
 */
record HauntedMaze(Grid grid, Cell ghost, Cell otherGhost) {
  static final Legend LEGEND = Legend.floor(".").walls("X").pieces("MGZZ");

  /** Steps in each second. */
  static final int GHOST_PACE = 2;

  static final int BOY_PACE = 3;
  static final int GIRL_PACE = 1;

  static HauntedMaze of(Grid grid) {
    List<Cell> ghosts = grid.all('Z');
    return new HauntedMaze(grid, ghosts.get(0), ghosts.get(1));
  }

  /** Whether the ghosts hold a cell in a second, which counts from 1. */
  boolean isHeld(Cell cell, int second) {
    return ghostDistance(cell) <= GHOST_PACE * second;
  }

  int ghostDistance(Cell cell) {
    return Math.min(cell.distanceTo(ghost), cell.distanceTo(otherGhost));
  }
}
