package breadth.toolkit.solve;

import breadth.toolkit.builtin.Artwork;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Replay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A best route. One from a puzzle's own solver is played through the rules when first needed. */
public final class RouteSolution<B, S> implements Solution {
  private final Game<B, S> game;
  private final S start;
  private final String route;
  private @Nullable Play<S> play;

  RouteSolution(Game<B, S> game, S start, String route) {
    this.game = game;
    this.start = start;
    this.route = route;
  }

  public RouteSolution(Game<B, S> game, Play<S> play) {
    this(game, play.start(), game.spell(play));
    this.play = play;
  }

  /** As the answer spells it. */
  public String route() {
    return route;
  }

  public Play<S> play() {
    if (play == null) {
      play = game.guard(this::replay);
    }
    return play;
  }

  private Play<S> replay() {
    Replay<S> replay = Replay.of(game, List.of(start), route);
    if (replay.illegal().isPresent() || !game.isGoal(replay.play().last())) {
      throw new IllegalStateException(
          "by the rules, the solver's route does not win: " + Words.quote(route));
    }
    return replay.play();
  }

  @Override
  public Score score() {
    return Score.of(play());
  }

  @Override
  public List<String> lines(int number) {
    return OutputWriter.of(game.puzzle()).solved(game, number, this);
  }

  @Override
  public JsonFields evidence() {
    JsonFields fields = game.units().fields(score());
    if (game.puzzle() instanceof Artwork<B, S> artwork) {
      return fields.withAll(artwork.evidence(game.board(), play(), route));
    }
    if (!fields.asMap().containsKey("moves")) {
      fields.with("moves", play().moves().size());
    }
    return fields.with("route", route);
  }

  @Override
  public List<String> draw(boolean colour) {
    return game.guard(
        () -> Pictures.ofRoute(game, play(), route, game.units().describe(play()), colour));
  }
}
