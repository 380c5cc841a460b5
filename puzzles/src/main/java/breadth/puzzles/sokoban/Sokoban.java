package breadth.puzzles.sokoban;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.analyze.Analyst;
import breadth.puzzles.check.Referee;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Lines;
import breadth.puzzles.input.Words;
import breadth.puzzles.sokoban.solver.Measure;
import breadth.puzzles.sokoban.solver.Solver;
import breadth.puzzles.view.Scene;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Push every box onto a goal. No bound on the time is known: it may be exponential in the boxes.
 */
public record Sokoban(Measure measure) implements Puzzle<Warehouse> {
  public Sokoban() {
    this(Measure.PUSHES_MOVES);
  }

  @Override
  public String name() {
    return "sokoban";
  }

  @Override
  public String help() {
    return """
    Push every box onto a goal, with the fewest pushes and then the fewest moves.
    # wall   space - _ floor   . goal   $ box   * box on goal   @ player   + player on goal
    The file is a collection in XSB, SOK or SLC.
    """;
  }

  @Override
  public String example() {
    return """
    ; Side door
    #######
    #@ #  #
    # $$  #
    #  #. #
    #   . #
    #######
    """;
  }

  @Override
  public BoardReader<Warehouse> reader(Lines lines) {
    return new CollectionReader(lines);
  }

  @Override
  public Outcome<Solution> solve(Warehouse level, Effort effort) {
    return route(level, effort.limits()).map(route -> new Lurd(level, route));
  }

  Outcome<String> route(Warehouse level, Limits limits) {
    if (level.stranded()) {
      return new Outcome.Unreachable<>();
    }
    return new Solver(
            level.floor(), level.boxSquares(), level.square(level.player()), measure, limits)
        .solve();
  }

  @Override
  public String impossible() {
    return "Impossible";
  }

  @Override
  public List<String> frame(int number, Optional<String> title, List<String> answer) {
    List<String> lines = new ArrayList<>();
    lines.add("Level " + number + title.map(text -> ": " + Words.printable(text)).orElse(""));
    lines.addAll(answer);
    lines.add("");
    return lines;
  }

  @Override
  public Referee<Warehouse> referee() {
    return new SokobanReferee(this);
  }

  @Override
  public Generator generator() {
    return new SokobanGenerator();
  }

  @Override
  public Scene scene(Warehouse level) {
    return SokobanScene.of(this, level);
  }

  @Override
  public Optional<Analyst<Warehouse>> analyst() {
    return Optional.of(
        (level, limits, analysis) -> new WarehouseRules(level, measure).analyze(limits, analysis));
  }

  @Override
  public List<String> measures() {
    return Arrays.stream(Measure.values()).map(Measure::label).toList();
  }

  @Override
  public Puzzle<Warehouse> optimizing(String label) {
    return new Sokoban(
        Arrays.stream(Measure.values())
            .filter(known -> known.label().equals(label))
            .findFirst()
            .orElseThrow());
  }

  @Override
  public boolean isHard() {
    return true;
  }
}
