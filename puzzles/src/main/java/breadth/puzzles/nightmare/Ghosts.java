package breadth.puzzles.nightmare;

import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Piece;
import java.util.List;

/** Where the ghosts are. They pass through walls, so that takes no search. */
final class Ghosts {
  static final int PACE = 2;

  private final Grid grid;
  private final Piece first;
  private final Piece second;

  Ghosts(Grid grid) {
    this.grid = grid;
    List<Piece> both = grid.pieces('Z');
    first = both.get(0);
    second = both.get(1);
  }

  boolean hold(int cell, int time) {
    return distance(cell) <= PACE * time;
  }

  /** The Manhattan distance from a cell to the nearer ghost's start. */
  int distance(int cell) {
    int row = grid.row(cell);
    int column = grid.column(cell);
    return Math.min(
        Math.abs(row - first.row()) + Math.abs(column - first.column()),
        Math.abs(row - second.row()) + Math.abs(column - second.column()));
  }
}
