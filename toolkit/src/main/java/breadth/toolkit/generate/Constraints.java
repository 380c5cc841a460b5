package breadth.toolkit.generate;

import breadth.puzzle.Answer;
import breadth.puzzle.Format;
import breadth.puzzle.input.Part;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solver;
import java.util.List;
import java.util.Optional;

/** Holds a board to all that its judge promises: the generator and the shrinker both ask here. */
public final class Constraints {
  /** By states and not by time, so that a seed gives the same input on every machine. */
  static final Limits LIMITS = Limits.defaults().maxStates(5_000_000);

  private Constraints() {}

  /** The first promise that a board breaks, as what was expected. */
  public static <B, S> Optional<String> broken(Game<B, S> game) {
    for (Part part : game.query() == 0 ? game.sketch().allParts() : List.<Part>of()) {
      if (part instanceof Part.Rows rows
          && (Math.min(rows.height(), rows.width()) < rows.leastSide()
              || Math.max(rows.height(), rows.width()) > rows.mostSide())) {
        return Optional.of("sides from " + rows.leastSide() + " to " + rows.mostSide());
      }
    }
    Optional<String> broken =
        game.guard(
            () ->
                game.puzzle().input().promises().stream()
                    .filter(promise -> !promise.holds().test(game.board()))
                    .map(Format.Promise::words)
                    .findFirst());
    boolean needsSolution =
        game.answer().impossible().isEmpty() && game.answer().kind() != Answer.Kind.DISTANCES;
    return broken.isEmpty()
            && needsSolution
            && !(Solver.result(game, LIMITS) instanceof Outcome.Found)
        ? Optional.of("a board that has a solution")
        : broken;
  }
}
