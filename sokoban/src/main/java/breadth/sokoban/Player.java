package breadth.sokoban;

import java.util.Optional;

/** Plays a route by the rules, a piece at a time, in capitals or small letters alike. */
final class Player {
  /** Where the steps so far have led. */
  enum Progress {
    UNFINISHED,
    WON,
    ILLEGAL
  }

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
    return player.play(route) == Progress.WON
        ? Optional.of(player.played.toString())
        : Optional.empty();
  }

  /** A winning route, as far as the first time that it wins. */
  static String untilWon(Warehouse level, String route) {
    Player player = new Player(level);
    Progress progress = player.play("");
    for (int i = 0; progress != Progress.WON; i++) {
      progress = player.play(route.substring(i, i + 1));
    }
    return player.played.toString();
  }

  /** Goes on from where the last steps ended. */
  Progress play(String steps) {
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
