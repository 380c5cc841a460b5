package breadth.viewer;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import java.util.List;
import java.util.function.Function;

/** A puzzle with no artwork, which asks this of a plain maze. */
record Maze(Function<Grid, Answer> question) implements Puzzle<Grid, Cell> {
  @Override
  public Format<Grid> input() {
    return Format.of(in -> in.sizedGrid(1, 9, Legend.floor(".").walls("#").any("ST")));
  }

  @Override
  public List<Cell> starts(Grid grid) {
    return grid.all('S');
  }

  @Override
  public void moves(Grid grid, Cell at, MoveList<Cell> moves) {
    Direction.FOUR.stream()
        .filter(way -> grid.isOpen(at.step(way)))
        .forEach(way -> moves.add(way.letter(), at.step(way)));
  }

  @Override
  public boolean isGoal(Grid grid, Cell at) {
    return grid.at(at) == 'T';
  }

  @Override
  public Answer answer(Grid grid) {
    return question.apply(grid);
  }
}
