package breadth.sokoban.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * A row and a column, from 0. The naive solver works on text, and shares no code with the real one.
 */
record Cell(int row, int column) {
  /** Up, down, left, right. */
  static final List<Cell> STEPS =
      List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(0, -1), new Cell(0, 1));

  static List<Cell> all(List<String> rows, String symbols) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        if (symbols.indexOf(rows.get(row).charAt(column)) >= 0) {
          cells.add(new Cell(row, column));
        }
      }
    }
    return cells;
  }

  static Cell first(List<String> rows, String symbols) {
    return all(rows, symbols).get(0);
  }

  Cell plus(Cell step) {
    return new Cell(row + step.row, column + step.column);
  }

  char in(List<String> rows, char outside) {
    return row < 0 || row >= rows.size() || column < 0 || column >= rows.get(row).length()
        ? outside
        : rows.get(row).charAt(column);
  }
}
