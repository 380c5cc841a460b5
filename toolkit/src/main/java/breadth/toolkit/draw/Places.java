package breadth.toolkit.draw;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import java.util.Arrays;
import java.util.List;

/**
 * How the page numbers cells: in reading order from 0, with no frame around them. Layers lie side
 * by side, with an empty column between.
 */
public record Places(Grid grid, int rows, int columns) {
  /** What a grid with no cells has. */
  public static final Places NONE = new Places(Grid.blank(1, 1), 0, 0);

  public static Places ofCells(Grid grid) {
    return new Places(grid, grid.rows(), grid.layers() * (grid.columns() + 1) - 1);
  }

  /** A corner is named by the cell to its lower right. */
  public static Places ofCorners(Grid grid) {
    return new Places(grid, grid.rows() + 1, grid.columns() + 1);
  }

  public int of(Cell cell) {
    return cell.row() * columns + cell.layer() * (grid.columns() + 1) + cell.column();
  }

  /** Of a place in the padded array. */
  public int of(int index) {
    return of(grid.cell(index));
  }

  public int count() {
    return rows * columns;
  }

  /** Each place's symbol. */
  public String symbols() {
    char[] symbols = new char[count()];
    Arrays.fill(symbols, ' ');
    List<String> lines = grid.padded().lines();
    for (int line = 0; count() > 0 && line < lines.size(); line++) {
      int first = of(new Cell(line % rows, 0, line / rows));
      lines.get(line).getChars(0, grid.columns(), symbols, first);
    }
    return new String(symbols);
  }
}
