package breadth.sokoban;

import breadth.toolkit.builtin.OwnAnswers.Progress;
import java.util.Optional;
import java.util.function.Function;

/** Plays a route by the rules, a piece at a time, in capitals or small letters alike. */
final class Player implements Function<String, Progress> {
  private static final Sokoban RULES = new Sokoban();

  private final Warehouse level;
  private final StringBuilder played = new StringBuilder();
  private Position at;

  Player(Warehouse level) {
    this.level = level;
    at = level.start();
  }

  /** The route with just its pushes in capitals, if it wins. */
  static Optional<String> winning(Warehouse level, String route) {
    Player player = new Player(level);
    return player.apply(route) == Progress.WON
        ? Optional.of(player.played.toString())
        : Optional.empty();
  }

  @Override
  public Progress apply(String steps) {
    for (int i = 0; i < steps.length(); i++) {
      String step = steps.substring(i, i + 1);
      int before = played.length();
      RULES.moves(
          level,
          at,
          (name, next, cost, secondCost) -> {
            if (name.equalsIgnoreCase(step)) {
              played.append(name);
              at = next;
            }
          });
      if (played.length() == before) {
        return Progress.ILLEGAL;
      }
    }
    return RULES.isGoal(level, at) ? Progress.WON : Progress.UNFINISHED;
  }
}
