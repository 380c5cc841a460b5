package breadth.puzzles.nightmare;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.check.Numbers;
import breadth.puzzles.check.Referee;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Legend;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Format;
import breadth.puzzles.input.JudgeFile;
import breadth.puzzles.input.Lines;
import breadth.puzzles.view.Scene;
import breadth.search.Outcome;

/**
 * Bring two people together before the ghosts do. Time and memory are proportional to the cells.
 */
public final class Nightmare implements Puzzle<Grid> {
  private static final Format FORMAT =
      new Format(new Legend(".X", 1, "MGZZ"), Format.Framing.COUNTED, Format.MOST_CELLS);

  @Override
  public String name() {
    return "nightmare";
  }

  @Override
  public String help() {
    return """
    Find the first second at which the boy and the girl can meet, ahead of the ghosts.
    X wall   . floor   M boy, 3 steps a second   G girl, 1 step   Z two ghosts, 2, through walls
    The file is a count of boards, then each board's ROWS COLUMNS and rows.
    """;
  }

  @Override
  public String example() {
    return """
    1
    5 16
    M..X...........Z
    .X.X.G..........
    .X.XX...........
    .X..............
    ...............Z
    """;
  }

  @Override
  public BoardReader<Grid> reader(Lines lines) {
    return new JudgeFile(lines, FORMAT);
  }

  @Override
  public Outcome<Solution> solve(Grid grid, Effort effort) {
    if (!effort.evidence()) {
      return Solution.ofCost(new NightKernel(grid).seconds());
    }
    Night night = new Night(grid, effort.limits());
    return night.runUntilTheyMeet()
        ? new Outcome.Found<>(night.walks())
        : new Outcome.Unreachable<>();
  }

  @Override
  public String impossible() {
    return "-1";
  }

  @Override
  public Referee<Grid> referee() {
    return (number, grid, answers, standard) ->
        Numbers.judge(answers, () -> answer(grid).get(0), impossible());
  }

  @Override
  public Generator generator() {
    return new NightmareGenerator();
  }

  @Override
  public Scene scene(Grid grid) {
    return NightmareScene.of(this, grid);
  }
}
