package breadth.cli.view;

import breadth.puzzle.art.Fields;
import breadth.puzzle.art.Places;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.check.Judgement;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Wording;
import breadth.toolkit.view.Scene;
import java.util.Optional;

/** Records all that the page shows of one board. */
record Recorder(Limits limits, Optional<ComparedOutput> compared) {
  /** Beyond this a browser runs short of memory, and a screen of pixels. */
  static final int MOST_CELLS = 4_000_000;

  private static final int LONGEST_ANSWER = 60;

  /**
   * One board.
   *
   * @param heading what the list of boards needs
   * @param parcel the rest, which the page unpacks only when the board is chosen
   * @param stop why its search stopped, if it did
   * @param script the name of the one that draws it
   */
  record Recording(Fields heading, String parcel, Optional<String> stop, String script) {}

  /** Empty if the board has more than {@link #MOST_CELLS}. */
  <B, S> Optional<Recording> record(int number, Game<B, S> game) {
    Optional<Judgement<S>> judgement = compared.map(theirs -> theirs.judge(number, game));
    if (game.guard(game::grid)
        .filter(grid -> Places.ofCells(grid).count() > MOST_CELLS)
        .isPresent()) {
      return Optional.empty();
    }
    Scene<B, S> scene = new Scene<>(game, limits);
    Fields heading =
        new Fields().with("number", number).with("title", Words.printable(game.title().orElse("")));
    Optional<String> stop =
        scene.outcome() instanceof Outcome.Stopped<?> stopped
            ? Optional.of(explain(stopped))
            : Optional.empty();
    String status =
        stop.isPresent()
            ? "stopped"
            : scene.outcome() instanceof Outcome.Found ? "solved" : "impossible";
    stop.ifPresent(why -> heading.with("stop", why));
    heading.with("status", status);
    Fields body = scene.fields().with("status", status);
    if (judgement.isPresent()) {
      heading.with("verdict", grade(judgement.get().verdict()));
      body.with("theirs", theirs(judgement.get(), scene));
    }
    return Optional.of(new Recording(heading, Page.pack(body), stop, Scene.script(game)));
  }

  private static <S> Fields theirs(Judgement<S> judgement, Scene<?, S> scene) {
    Verdict verdict = judgement.verdict();
    String answer = verdict.answer();
    String shown =
        answer.length() > LONGEST_ANSWER ? answer.substring(0, LONGEST_ANSWER) + "..." : answer;
    Fields theirs =
        new Fields()
            .with("answer", Words.printable(shown))
            .with("reason", Words.printable(verdict.reason()));
    scene.theirs(judgement).ifPresent(track -> theirs.with("track", track.fields()));
    return theirs;
  }

  private static String grade(Verdict verdict) {
    return switch (verdict.kind()) {
      case RIGHT -> "right";
      case UNDECIDED -> "undecided";
      default -> "wrong";
    };
  }

  private static String explain(Outcome.Stopped<?> stopped) {
    return "stopped at the "
        + Wording.limit(stopped.limit())
        + " limit; lower bound "
        + stopped.lowerBound();
  }
}
