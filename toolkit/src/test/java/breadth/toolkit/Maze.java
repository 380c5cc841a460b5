package breadth.toolkit;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Legend;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.List;

/** A walk from S to T, for tests that need a grid. */
public class Maze implements Puzzle<Grid, Cell> {
  private final Answer answer;

  public Maze(Answer answer) {
    this.answer = answer;
  }

  /** From rows with bars between them. */
  @SuppressWarnings("unchecked")
  public Game<Grid, Cell> game(String rows) {
    String[] all = rows.split("\\|", -1);
    String input = all.length + " " + all[0].length() + "\n" + String.join("\n", all);
    return (Game<Grid, Cell>) new Problem("maze", this).read(input).get(0);
  }

  @Override
  public Format<Grid> input() {
    return Format.of(in -> in.sizedGrid(1, 20, Legend.floor(".").walls("#").any("ST")));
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
    return answer;
  }

  @Override
  public String show(Grid grid, Cell at) {
    return "at " + at.row() + "," + at.column();
  }
}
