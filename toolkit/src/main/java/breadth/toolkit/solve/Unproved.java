package breadth.toolkit.solve;

import breadth.puzzle.override.Incumbent;
import breadth.search.Outcome;
import breadth.toolkit.play.Score;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Units;
import java.util.List;
import java.util.Optional;

/**
 * The best route that a stopped search has.
 *
 * @param lowerBound no route's first cost is below this
 */
public record Unproved<B, S>(Game<B, S> game, RouteSolution<B, S> best, long lowerBound) {
  /** Empty unless the search stopped, and has a route. */
  public static <B, S> Optional<Unproved<B, S>> of(
      Game<B, S> game, Outcome<?> outcome, Incumbent incumbent) {
    return outcome instanceof Outcome.Stopped<?> stop
        ? BestKnown.in(game, incumbent).map(best -> new Unproved<>(game, best, stop.lowerBound()))
        : Optional.empty();
  }

  /** Exactly what is proved, such as "131 pushes, the fewest; 471 moves, not proved". */
  public String summary() {
    Units units = game.units().thenMoves();
    Score score = BestKnown.tieBroken(game, best.play());
    String costs =
        lowerBound == score.cost()
            ? units.amount(0, score.cost()) + ", the fewest; " + units.amount(1, score.second())
            : units.describe(score);
    return costs + ", not proved";
  }

  /** The board with the route on it. */
  public List<String> draw(boolean colour) {
    return game.guard(() -> Pictures.ofRoute(game, best.play(), best.route(), summary(), colour));
  }
}
