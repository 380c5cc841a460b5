package breadth.puzzles.sokoban;

import breadth.puzzles.grid.Board;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.sokoban.solver.Floor;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A Sokoban level. Its grid's pieces are everything drawn, decorations included.
 *
 * @param squares the cells that walls do not keep the player from, in reading order
 * @param boxes the cells of the boxes on those squares, in reading order
 * @param stranded whether a box is walled in away from the player, and not on a goal
 */
public record Warehouse(
    Grid grid,
    Optional<String> title,
    List<Integer> squares,
    List<Integer> boxes,
    int player,
    boolean stranded)
    implements Board {
  static final int FLOOR = 0;
  static final int WALL = 1;
  static final int GOAL = 2;
  static final Legend LEGEND = new Legend(" #.", WALL, "");

  boolean isGoal(int cell) {
    return grid.terrain()[cell] == GOAL;
  }

  boolean isWall(int cell) {
    return grid.terrain()[cell] == WALL;
  }

  Floor floor() {
    return new Floor(
        squares.stream().mapToInt(grid::row).toArray(),
        squares.stream().mapToInt(grid::column).toArray(),
        IntStream.range(0, squares.size()).filter(square -> isGoal(squares.get(square))).toArray());
  }

  /** A cell's number on the {@link #floor}. */
  int square(int cell) {
    return Collections.binarySearch(squares, cell);
  }

  int[] boxSquares() {
    return boxes.stream().mapToInt(this::square).toArray();
  }
}
