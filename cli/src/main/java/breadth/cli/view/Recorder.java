package breadth.cli.view;

import breadth.cli.shell.Solving;
import breadth.puzzles.Puzzle;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.grid.Board;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Track;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.Locale;
import java.util.Optional;

/** Records all that the page shows of one board. */
record Recorder<B extends Board>(Puzzle<B> puzzle, Limits limits, Optional<Rival<B>> rival) {
  /** Beyond this a browser runs short of memory, and a screen of pixels. */
  static final int MOST_CELLS = 4_000_000;

  private static final int LONGEST_ANSWER = 60;

  /**
   * One board.
   *
   * @param heading what the list of boards needs
   * @param parcel the rest, which the page unpacks only when the board is chosen
   * @param stop why its search stopped, if it did
   */
  record Recording(Fields heading, String parcel, Optional<String> stop) {}

  /** Empty if the board has more than {@link #MOST_CELLS}. */
  Optional<Recording> record(int number, B board) {
    Optional<Verdict> verdict = rival.map(theirs -> theirs.judge(number, board));
    Grid grid = board.grid();
    if (grid.rows() * grid.columns() > MOST_CELLS) {
      return Optional.empty();
    }
    Scene scene = puzzle.scene(board);
    Fields heading =
        new Fields()
            .with("number", number)
            .with("title", Words.printable(board.title().orElse("")));
    Fields body = symbols(grid).with("scenery", scene.scenery());
    String status = "impossible";
    Optional<String> stop = Optional.empty();
    Outcome<Track> outcome = Solving.orStopped(() -> scene.solve(limits.startingNow()));
    if (outcome instanceof Outcome.Found<Track> found) {
      status = "solved";
      body.with("solution", found.value().fields());
    } else if (outcome instanceof Outcome.Stopped<Track> stopped) {
      stop = Optional.of(explain(stopped));
      status = "stopped";
      heading.with("stop", stop.get());
    }
    heading.with("status", status);
    body.with("status", status).with("search", scene.search(limits.startingNow()).fields());
    if (verdict.isPresent()) {
      heading.with("verdict", grade(verdict.get()));
      body.with("theirs", theirs(verdict.get(), scene));
    }
    return Optional.of(new Recording(heading, Page.pack(body), stop));
  }

  private Fields theirs(Verdict verdict, Scene scene) {
    String answer = verdict.answer();
    String shown =
        answer.length() > LONGEST_ANSWER ? answer.substring(0, LONGEST_ANSWER) + "..." : answer;
    Fields theirs =
        new Fields()
            .with("answer", Words.printable(shown))
            .with("reason", Words.printable(verdict.reason()));
    scene
        .replay(verdict, limits.startingNow())
        .ifPresent(track -> theirs.with("track", track.fields()));
    return theirs;
  }

  private static Fields symbols(Grid grid) {
    StringBuilder symbols = new StringBuilder();
    for (char[] row : grid.text()) {
      symbols.append(row);
    }
    return new Fields()
        .with("rows", grid.rows())
        .with("columns", grid.columns())
        .with("symbols", symbols.toString());
  }

  private static String grade(Verdict verdict) {
    return switch (verdict.kind()) {
      case RIGHT -> "right";
      case UNDECIDED -> "undecided";
      default -> "wrong";
    };
  }

  private static String explain(Outcome.Stopped<?> stopped) {
    String limit = stopped.limit().name().toLowerCase(Locale.ROOT);
    return "stopped at the " + limit + " limit; lower bound " + stopped.lowerBound();
  }
}
