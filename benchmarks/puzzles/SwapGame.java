import breadth.puzzle.*;
import java.util.List;

/** CSES 1670: the fewest swaps of two neighbours that put a 3x3 grid in order. */
public class SwapGame implements Puzzle<Layout, Layout> {
  static final Layout SOLVED = new Layout(3, "123456789");
  static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.DOWN);

  public Format<Layout> input() {
    return Format.of(in -> new Layout(3, in.permutation(SOLVED.cells())));
  }

  public List<Layout> starts(Layout board) {
    return List.of(board);
  }

  public void moves(Layout board, Layout grid, MoveList<Layout> moves) {
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        Cell cell = new Cell(row, column);
        for (Direction way : WAYS) {
          if (grid.contains(cell.step(way))) {
            moves.add("" + grid.at(cell) + way.letter(), grid.swap(cell, cell.step(way)));
          }
        }
      }
    }
  }

  public boolean isGoal(Layout board, Layout grid) {
    return grid.equals(SOLVED);
  }

  public Answer answer(Layout board) {
    return Answer.cost();
  }
}
