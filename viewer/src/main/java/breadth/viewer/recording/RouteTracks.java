package breadth.viewer.recording;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.search.Limits;
import breadth.search.StoppedException;
import breadth.toolkit.builtin.Artwork;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.draw.DeltaEncoding;
import breadth.toolkit.draw.Track;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Records routes step by step: the right one, and someone's with its faults. */
record RouteTracks<B, S>(Game<B, S> game, StateDisplay<S> display, Limits limits) {
  private static final int LONGEST_COMPARED = 1_000_000;

  Track ofRoute(Play<S> play) {
    return track(play, play.names());
  }

  /** Empty if the route is too long to show. An illegal step is the last, and has no pose. */
  Optional<Track> ofTheirRoute(
      Replay<S> replay, Verdict verdict, Optional<Play<S>> best, boolean exact) {
    Play<S> play = replay.play();
    if (play.moves().size() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    List<String> names = play.names();
    replay.illegal().ifPresent(illegal -> names.add(illegal.name()));
    Track track = track(play, names);
    if (verdict.kind() == Verdict.Kind.OTHER_BEST && best.isPresent()) {
      int same = Arrays.mismatch(names.toArray(), best.get().names().toArray());
      track.mark(Math.min(same + 1, names.size()), Track.Fault.OTHER);
    } else if (!verdict.isRight() && best.isPresent()) {
      boolean anyWillDo = game.answer().kind() == Answer.Kind.ANY_ROUTE && !exact;
      Predicate<Score> isRight =
          anyWillDo
              ? total -> total.cost() <= game.answer().mostCost()
              : Score.of(best.get())::equals;
      try {
        firstAstray(play, isRight, limits.startingNow())
            .ifPresent(step -> track.mark(step, anyWillDo ? Track.Fault.LOST : Track.Fault.ASTRAY));
      } catch (StoppedException stopped) {
        track.with("undecided", true);
      }
    }
    return Optional.of(
        replay.illegal().isPresent() ? track.mark(names.size(), Track.Fault.ILLEGAL) : track);
  }

  private Track track(Play<S> play, List<String> names) {
    List<Long> totals = new ArrayList<>(List.of(0L));
    play.moves().forEach(move -> totals.add(totals.get(totals.size() - 1) + move.cost()));
    Track track =
        new Track(names.size())
            .with("names", names.stream().map(Words::printable).toList())
            .with("totals", DeltaEncoding.of(totals))
            .with("wins", game.isGoal(play.last()));
    if (game.puzzle() instanceof Artwork<B, S> artwork) {
      return artwork.track(game.board(), play, track);
    }
    List<S> states = play.states();
    if (!display.isGrid()) {
      return track.with("texts", states.stream().map(display::text).toList());
    }
    int width = Math.max(1, game.cells(play.start()).size());
    track.through(states.stream().map(state -> display.pose(state, width)).toList());
    return play.start() instanceof Cell
        ? track
        : track.with("texts", states.stream().map(display::rest).toList());
  }

  /**
   * The first step after which no right answer is left. No step makes the best that can still be
   * done any better, so that one can be found by bisection.
   */
  private OptionalInt firstAstray(Play<S> play, Predicate<Score> isRight, Limits running) {
    int onCourse = 0;
    int astray = play.moves().size() + 1;
    while (astray - onCourse > 1) {
      int middle = (onCourse + astray) >>> 1;
      if (canStillBeRight(play.upTo(middle), isRight, running)) {
        onCourse = middle;
      } else {
        astray = middle;
      }
    }
    return astray > play.moves().size() ? OptionalInt.empty() : OptionalInt.of(astray);
  }

  private boolean canStillBeRight(Play<S> soFar, Predicate<Score> isRight, Limits running) {
    return Solver.routeFrom(game, soFar.last(), running)
        .answer()
        .map(rest -> Score.of(soFar).plus(rest.score()))
        .filter(isRight)
        .isPresent();
  }
}
