package breadth.toolkit.solve;

import breadth.puzzle.override.Incumbent;
import breadth.search.Outcome;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import java.util.Optional;

/** Passes routes between the rules and an {@link Incumbent}. None goes either way unplayed. */
public final class BestKnown {
  private BestKnown() {}

  /** The route that is held, played through the rules. */
  public static <B, S> Optional<RouteSolution<B, S>> in(Game<B, S> game, Incumbent incumbent) {
    Optional<RouteSolution<B, S>> best =
        incumbent.best().map(held -> new RouteSolution<>(game, game.starts().get(0), held.route()));
    best.ifPresent(RouteSolution::play);
    return best;
  }

  /** Where there is only one cost, the fewer moves are still preferred. */
  public static Score tieBroken(Game<?, ?> game, Play<?> play) {
    return game.units().thenMoves().equals(game.units())
        ? Score.of(play)
        : new Score(play.cost(), play.moves().size());
  }

  /** A search's outcome, made no worse than what the incumbent holds. */
  static <B, S> Outcome<RouteSolution<B, S>> settle(
      Game<B, S> game, Outcome<RouteSolution<B, S>> outcome, Incumbent incumbent) {
    if (outcome instanceof Outcome.Found<RouteSolution<B, S>> found) {
      if (found.value().route().equals(incumbent.best().orElseThrow().route())) {
        return outcome;
      }
      Score score = tieBroken(game, found.value().play());
      incumbent.offer(found.value().route(), score.cost(), score.second());
    }
    RouteSolution<B, S> best = in(game, incumbent).orElseThrow();
    if (outcome instanceof Outcome.Stopped<?> stop && stop.lowerBound() <= best.score().cost()) {
      long bound = Math.max(stop.lowerBound(), incumbent.lowerBound());
      return bound == best.score().cost() && game.units().nouns().size() == 1
          ? new Outcome.Found<>(best)
          : new Outcome.Stopped<>(stop.limit(), bound, stop.bytesNeeded());
    }
    if (outcome instanceof Outcome.Found<RouteSolution<B, S>> found
        && found.value().score().equals(best.score())) {
      return new Outcome.Found<>(best);
    }
    throw new IllegalStateException(
        "the solver ruled out a route that wins: " + Words.quote(best.route()));
  }
}
