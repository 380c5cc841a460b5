package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/**
 * The squares that the player could walk on if there were no boxes, numbered from 0 in reading
 * order. All else is one more square, {@link #wall}, which leads only to itself.
 */
public final class Floor {
  final int size;
  final int wall;
  final int[] goals;
  final boolean[] isGoal;
  final int[] rows;
  final int[] columns;
  private final int[] next;

  /** From the squares' rows and columns, in reading order, and the numbers of the goals. */
  public Floor(int[] rows, int[] columns, int[] goals) {
    this.rows = rows;
    this.columns = columns;
    this.goals = goals;
    size = rows.length;
    wall = size;
    isGoal = new boolean[size + 1];
    for (int goal : goals) {
      isGoal[goal] = true;
    }
    next = new int[Steps.COUNT * (size + 1)];
    Arrays.fill(next, wall);
    for (int square = 0; square < size; square++) {
      link(square, Steps.RIGHT, at(rows[square], columns[square] + 1));
      link(square, Steps.DOWN, at(rows[square] + 1, columns[square]));
    }
  }

  private void link(int square, int direction, int neighbour) {
    if (neighbour != wall) {
      next[Steps.COUNT * square + direction] = neighbour;
      next[Steps.COUNT * neighbour + Steps.opposite(direction)] = square;
    }
  }

  int next(int square, int direction) {
    return next[Steps.COUNT * square + direction];
  }

  int behind(int square, int direction) {
    return next(square, Steps.opposite(direction));
  }

  /** 0 or 1, as on a chessboard. Every push changes the colour that a box is on. */
  int colour(int square) {
    return (rows[square] + columns[square]) & 1;
  }

  boolean areGoals(int[] squares) {
    for (int square : squares) {
      if (!isGoal[square]) {
        return false;
      }
    }
    return true;
  }

  /** For each square, 1 if it is blocked: so far only the wall. */
  byte[] emptyOfBoxes() {
    byte[] blocked = new byte[size + 1];
    blocked[wall] = 1;
    return blocked;
  }

  /** The square in this row and column, or {@link #wall}. */
  int at(int row, int column) {
    for (int low = 0, high = size - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int order = rows[middle] != row ? rows[middle] - row : columns[middle] - column;
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return wall;
  }
}
