package breadth.puzzles.bloxorz;

import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.analyze.Analyst;
import breadth.puzzles.check.Referee;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Lines;
import breadth.puzzles.view.Scene;
import breadth.search.Outcome;
import java.util.Optional;

/**
 * Roll a 1x1x2 block until it stands on the goal. For a judge's board, time and memory are
 * proportional to the cells; bridges and splitting multiply the states.
 */
public final class Bloxorz implements Puzzle<Level> {
  @Override
  public String name() {
    return "bloxorz";
  }

  @Override
  public String help() {
    return """
    Roll a 1x1x2 block until it stands on the goal, in the fewest moves.
    # hole   . floor   E fragile floor   O goal   X the block (two X: lying)
    a-z bridges   digits and other capitals: switches, declared under the rows
    Each board is ROWS COLUMNS and its rows; 0 0 ends the file.
    """;
  }

  @Override
  public String example() {
    return """
    4 7
    X...E..
    ....E#.
    ##...O.
    ##.....
    0 0
    """;
  }

  @Override
  public BoardReader<Level> reader(Lines lines) {
    return new LevelReader(lines);
  }

  @Override
  public Outcome<Solution> solve(Level level, Effort effort) {
    if (!level.isPlain()) {
      GameRules game = new GameRules(level);
      return game.search()
          .limits(effort.limits())
          .routeToAny(game::isWon)
          .map(route -> new Rolls(level, route.cost(), game.spell(route)));
    }
    BlockRules rules = new BlockRules(level.grid());
    if (!effort.evidence()) {
      return Solution.ofCost(BlockKernel.moves(level.grid(), rules.start()));
    }
    return rules
        .search()
        .limits(effort.limits())
        .routeTo(rules.goal())
        .map(route -> new Rolls(level, route.cost(), route.spell(GameRules.ROLLS)));
  }

  @Override
  public String impossible() {
    return "Impossible";
  }

  @Override
  public Referee<Level> referee() {
    return new BloxorzReferee(this);
  }

  @Override
  public Generator generator() {
    return new BloxorzGenerator();
  }

  @Override
  public Scene scene(Level level) {
    return BloxorzScene.of(this, level);
  }

  @Override
  public Optional<Analyst<Level>> analyst() {
    return Optional.of(new LevelAnalyst());
  }
}
