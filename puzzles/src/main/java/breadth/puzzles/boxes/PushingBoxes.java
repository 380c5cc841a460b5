package breadth.puzzles.boxes;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.analyze.Analyst;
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
import java.util.List;
import java.util.Optional;

/**
 * Push a box to its target with the fewest pushes, then the fewest moves. The fewest pushes take
 * time proportional to the cells. Each turn of the box on such a route may take a search for the
 * walk around it, so the whole is at worst quadratic.
 */
public final class PushingBoxes implements Puzzle<Grid> {
  static final Format FORMAT =
      new Format(new Legend(".#", 1, "SBT"), Format.Framing.TERMINATED, 250_000);

  @Override
  public String name() {
    return "pushing-boxes";
  }

  @Override
  public String help() {
    return """
    Push the box to the target with the fewest pushes, then the fewest moves.
    # rock   . floor   S person   B box   T target
    Each maze is ROWS COLUMNS and its rows; 0 0 ends the file.
    """;
  }

  @Override
  public String example() {
    return """
    5 7
    S..#...
    .B.....
    ...#.#.
    .#...T.
    .......
    0 0
    """;
  }

  @Override
  public BoardReader<Grid> reader(Lines lines) {
    return new JudgeFile(lines, FORMAT);
  }

  @Override
  public Outcome<Solution> solve(Grid grid, Effort effort) {
    Maze maze = new Maze(grid);
    PushesLeft left = new PushesLeft(maze);
    if (!left.isSolvable()) {
      return new Outcome.Unreachable<>();
    }
    PushRules rules = new PushRules(maze, left::isProgress, effort.limits());
    return rules
        .search()
        .bestRoutesToAny(maze::isSolved)
        .map(routes -> new Delivery(grid, rules.spell(routes.first())));
  }

  @Override
  public String impossible() {
    return "Impossible.";
  }

  @Override
  public List<String> frame(int number, Optional<String> title, List<String> answer) {
    return List.of("Maze #" + number, answer.get(0), "");
  }

  @Override
  public Referee<Grid> referee() {
    return new BoxesReferee(this);
  }

  @Override
  public Generator generator() {
    return new BoxesGenerator();
  }

  @Override
  public Scene scene(Grid grid) {
    return BoxesScene.of(this, grid);
  }

  @Override
  public Optional<Analyst<Grid>> analyst() {
    return Optional.of(StepRules::analyze);
  }
}
