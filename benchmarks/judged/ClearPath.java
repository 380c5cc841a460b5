import breadth.puzzle.*;
import java.util.*;

/**
 * LeetCode 1091: the fewest cells on a path of zeros between two corners, with eight neighbours.
 */
public class ClearPath implements Puzzle<Grid, Cell> {
  @Override
  public Format<Grid> input() {
    return Format.of(
        in -> {
          int side = in.count("N", 1, 100);
          return in.grid(side, side, Legend.floor("0").walls("1").spaced());
        });
  }

  @Override
  public List<Cell> starts(Grid grid) {
    return grid.isOpen(new Cell(0, 0)) ? List.of(new Cell(0, 0)) : List.of();
  }

  @Override
  public void moves(Grid grid, Cell at, MoveList<Cell> moves) {
    for (Direction way : Direction.EIGHT) {
      if (grid.isOpen(at.step(way))) {
        moves.add(way.letter(), at.step(way));
      }
    }
  }

  @Override
  public boolean isGoal(Grid grid, Cell at) {
    return at.equals(new Cell(grid.rows() - 1, grid.columns() - 1));
  }

  @Override
  public Answer answer(Grid grid) {
    return Answer.cost().saying("{cost+1}").orElse("-1");
  }
}
