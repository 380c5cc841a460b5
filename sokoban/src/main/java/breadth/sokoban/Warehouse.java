package breadth.sokoban;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import breadth.sokoban.solver.Floor;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Sokoban level. Its grid's pieces are everything drawn, decorations included.
 *
 * @param squares the cells that walls do not keep the player from, in reading order
 * @param start the player, and the boxes on those squares
 * @param stranded whether a box is walled in away from the player, and not on a goal
 * @param saved the routes that its file keeps as solutions, legal or not
 */
record Warehouse(
    Grid grid, List<Cell> squares, Position start, boolean stranded, List<String> saved) {
  /** The terrain's codes. */
  static final int FLOOR = 0;

  static final int WALL = 1;
  static final int GOAL = 2;
  static final Legend LEGEND = Legend.floor(" .").walls("#").any("$*").optional("@+");

  Warehouse withSaved(List<String> routes) {
    return new Warehouse(grid, squares, start, stranded, routes);
  }

  boolean isGoal(Cell cell) {
    return grid.padded().terrain()[grid.index(cell)] == GOAL;
  }

  Floor floor() {
    return new Floor(
        squares.stream().mapToInt(Cell::row).toArray(),
        squares.stream().mapToInt(Cell::column).toArray(),
        IntStream.range(0, squares.size()).filter(square -> isGoal(squares.get(square))).toArray());
  }

  /** A cell's number on the {@link #floor}. */
  int square(Cell cell) {
    return Collections.binarySearch(squares, cell, Position.READING_ORDER);
  }

  int[] squares(List<Cell> cells) {
    return cells.stream().mapToInt(this::square).toArray();
  }

  /**
   * The rows of the smallest rectangle around the squares, with all else as wall. It is the same
   * however the level is indented or decorated. Saved checksums rest on it, so it may never change.
   */
  String key() {
    IntSummaryStatistics columns = squares.stream().mapToInt(Cell::column).summaryStatistics();
    StringBuilder key = new StringBuilder();
    for (int row = squares.get(0).row(); row <= squares.get(squares.size() - 1).row(); row++) {
      for (int column = columns.getMin(); column <= columns.getMax(); column++) {
        Cell cell = new Cell(row, column);
        key.append(square(cell) < 0 ? '#' : symbol(cell, start));
      }
      key.append('\n');
    }
    return key + (stranded ? "stranded\n" : "");
  }

  private char symbol(Cell cell, Position at) {
    String symbols = cell.equals(at.player()) ? "@+" : at.hasBox(cell) ? "$*" : " .";
    return symbols.charAt(isGoal(cell) ? 1 : 0);
  }

  /** The rows, with the player and the boxes in another position. */
  String textWith(Position at) {
    StringBuilder text = new StringBuilder(grid.toString());
    for (Cell cell : squares) {
      text.setCharAt(cell.row() * (grid.columns() + 1) + cell.column(), symbol(cell, at));
    }
    return text + "\n";
  }
}
