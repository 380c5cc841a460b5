package breadth.puzzles.view;

import breadth.puzzles.grid.Grid;

/** How the page numbers cells: in reading order from 0, with no frame around them. */
public record Places(Grid grid, int rows, int columns) {
  public static Places ofCells(Grid grid) {
    return new Places(grid, grid.rows(), grid.columns());
  }

  /** A corner is named by the cell to its lower right. */
  public static Places ofCorners(Grid grid) {
    return new Places(grid, grid.rows() + 1, grid.columns() + 1);
  }

  public int of(int cell) {
    int offset = cell - grid.cell(0, 0);
    return offset / grid.stride() * columns + offset % grid.stride();
  }

  int count() {
    return rows * columns;
  }
}
