package breadth.puzzles.bloxorz;

import breadth.puzzles.Effort;
import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Numbers;
import breadth.puzzles.check.Referee;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import java.util.Locale;
import java.util.Optional;

/** Judges a number of moves or, for a player, replays a route. */
record BloxorzReferee(Bloxorz puzzle) implements Referee<Level> {
  @Override
  public Verdict judge(int number, Level level, Answers answers, Standard standard) {
    String word = answers.peek();
    if (word == null || !standard.routesForNumbers() || !word.matches("[UDLRSudlrs]+")) {
      return Numbers.judge(answers, () -> best(level, standard), puzzle.impossible());
    }
    answers.next();
    String route = word.toUpperCase(Locale.ROOT);
    Verdict replayed = replay(level, route);
    if (!replayed.isRight()) {
      return replayed;
    }
    long moves = route.chars().filter(letter -> letter != GameRules.SWAP).count();
    String best = best(level, standard);
    return best.equals(Long.toString(moves))
        ? replayed
        : new Verdict(
            Kind.NOT_BEST,
            "solves, but not optimal: "
                + Words.count(moves, "move")
                + ", where the best is "
                + best,
            route);
  }

  private String best(Level level, Standard standard) {
    Effort effort = level.isPlain() ? Effort.ANSWER : Effort.within(standard.limits());
    return puzzle
        .solve(level, effort)
        .answer()
        .map(found -> found.answer().get(0))
        .orElse(puzzle.impossible());
  }

  private static Verdict replay(Level level, String route) {
    Grid grid = level.grid();
    GameRules rules = new GameRules(level);
    Block block = rules.start();
    for (int i = 0; i < route.length(); i++) {
      char letter = route.charAt(i);
      int direction = GameRules.ROLLS.indexOf(letter);
      Optional<Block> next =
          direction < 0 ? Optional.of(block.swapped()) : rules.roll(block, direction);
      String fault = "";
      if (rules.isWon(block)) {
        fault = "comes after the level is won";
      } else if (direction < 0 && block.isWhole(grid)) {
        fault = "swaps halves, but the block is whole";
      } else if (next.isEmpty()) {
        fault = fall(rules, grid, block, direction);
      }
      if (!fault.isEmpty()) {
        return new Verdict(
            Kind.ILLEGAL, "illegal at step " + (i + 1) + ": '" + letter + "' " + fault, route);
      }
      block = next.orElseThrow();
    }
    return rules.isWon(block)
        ? Verdict.right(route)
        : new Verdict(Kind.UNFINISHED, "the route does not end standing on the goal", route);
  }

  private static String fall(GameRules rules, Grid grid, Block block, int direction) {
    int half = block.active() + grid.steps()[direction];
    Block landed = block.isWhole(grid) ? rules.tip(block, direction) : new Block(half, half, 0);
    int cell = rules.isFloor(landed.first(), block) ? landed.last() : landed.first();
    if (!grid.contains(cell)) {
      return "rolls off the board";
    }
    String what =
        Level.isBridge(grid.symbol(cell)) ? "lands on a bridge that is off" : "rolls into the hole";
    return (rules.isFloor(cell, block) ? "stands on the fragile floor" : what)
        + " at "
        + grid.name(cell);
  }
}
