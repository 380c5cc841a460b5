package breadth.puzzles.sokoban;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import breadth.puzzles.sokoban.solver.Floor;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Sokoban level. Its grid's pieces are everything drawn, decorations included.
 *
 * @param squares the cells that walls do not keep the player from, in reading order
 * @param start the player, and the boxes on those squares
 * @param stranded whether a box is walled in away from the player, and not on a goal
 */
record Warehouse(Grid grid, List<Cell> squares, Position start, boolean stranded) {
  /** The terrain's codes. */
  static final int FLOOR = 0;

  static final int WALL = 1;
  static final int GOAL = 2;
  static final Legend LEGEND = Legend.floor(" .").walls("#").any("$*").optional("@+");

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

  /** The rows, with the player and the boxes in another position. */
  String textWith(Position at) {
    StringBuilder text = new StringBuilder(grid.toString());
    for (Cell cell : squares) {
      String symbols = cell.equals(at.player()) ? "@+" : at.hasBox(cell) ? "$*" : " .";
      text.setCharAt(
          cell.row() * (grid.columns() + 1) + cell.column(), symbols.charAt(isGoal(cell) ? 1 : 0));
    }
    return text + "\n";
  }
}
