package breadth.puzzles.circuit;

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
import java.util.OptionalLong;

/** Turn the fewest tiles to join two corners. Time and memory are proportional to the cells. */
public final class Circuit implements Puzzle<Grid> {
  private static final Format FORMAT =
      new Format(new Legend("\\/", 0, ""), Format.Framing.COUNTED, Format.MOST_CELLS);

  @Override
  public String name() {
    return "circuit";
  }

  @Override
  public String help() {
    return """
    Turn the fewest tiles to wire the top left corner to the bottom right.
    / and \\ are the two ways that a tile's wire can lie
    The file is a count of boards, then each board's ROWS COLUMNS and rows.
    """;
  }

  @Override
  public String example() {
    return """
    1
    4 6
    \\//\\//
    //\\\\/\\
    \\/\\//\\
    //\\/\\/
    """;
  }

  @Override
  public BoardReader<Grid> reader(Lines lines) {
    return new JudgeFile(lines, FORMAT);
  }

  @Override
  public Outcome<Solution> solve(Grid grid, Effort effort) {
    // A diagonal step keeps the parity of row + column.
    if ((grid.rows() + grid.columns()) % 2 != 0) {
      return new Outcome.Unreachable<>();
    }
    WireRules rules = new WireRules(grid);
    if (!effort.evidence()) {
      return Solution.ofCost(OptionalLong.of(rules.countTurns()));
    }
    return rules
        .search()
        .limits(effort.limits())
        .routeTo(rules.lamp())
        .map(route -> new Wiring(grid, rules.wires(route)));
  }

  @Override
  public String impossible() {
    return "NO SOLUTION";
  }

  @Override
  public Referee<Grid> referee() {
    return (number, grid, answers, standard) ->
        Numbers.judge(answers, () -> answer(grid).get(0), impossible());
  }

  @Override
  public Generator generator() {
    return new CircuitGenerator();
  }

  @Override
  public Scene scene(Grid grid) {
    return CircuitScene.of(this, grid);
  }
}
