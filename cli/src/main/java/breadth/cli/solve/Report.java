package breadth.cli.solve;

import breadth.cli.shell.Console;
import breadth.cli.shell.Output;
import breadth.cli.shell.Progress;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Board;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.InvalidLevel;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import breadth.search.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Prints each board's outcome in the chosen form. */
final class Report<B extends Board> implements AutoCloseable {
  enum Form {
    JUDGE,
    JSON,
    PICTURE
  }

  final Tally tally = new Tally();
  private final Puzzle<B> puzzle;
  private final Form form;
  private final boolean namesFiles;
  private final Console console;
  private final Output out;
  private final Progress progress;
  private String file = "";
  private int expected;

  Report(Puzzle<B> puzzle, Form form, boolean namesFiles, Console console) {
    this.puzzle = puzzle;
    this.form = form;
    this.namesFiles = namesFiles;
    this.console = console;
    out = console.out();
    progress = new Progress(console);
  }

  void beginFile(String name, OptionalInt boards) {
    file = name;
    expected = tally.total() + boards.orElse(0);
  }

  /** Shows what is ready, since the next answer is not. */
  void pause() {
    out.flush();
    if (puzzle.isHard() && tally.total() < expected) {
      progress.show((double) tally.total() / expected, tally.total() + " of " + expected);
    }
  }

  void print(int number, B board, Outcome<Solution> outcome) {
    progress.close();
    switch (form) {
      case JUDGE -> out.lines(puzzle.frame(number, board.title(), answer(outcome)));
      case JSON -> out.json(heading(number, board.title()).withAll(fields(outcome)));
      case PICTURE -> draw(number, board.title(), picture(board, outcome).lines(console.colour()));
    }
    if (outcome instanceof Outcome.Stopped<Solution> stop) {
      tally.stopped++;
      warn("breadth: " + Words.printable(file) + ": case " + number + " stopped: " + why(stop));
    } else if (outcome instanceof Outcome.Found<Solution>) {
      tally.solved++;
    } else {
      tally.impossible++;
    }
  }

  void refuse(int number, InvalidLevel invalid) {
    progress.close();
    String message = String.valueOf(invalid.getMessage());
    switch (form) {
      case JUDGE -> out.lines(puzzle.frame(number, invalid.title(), List.of("Invalid")));
      case JSON ->
          out.json(
              heading(number, invalid.title()).with("status", "invalid").with("message", message));
      case PICTURE -> draw(number, invalid.title(), List.of("Invalid"));
    }
    tally.invalid++;
    warn(message);
  }

  @Override
  public void close() {
    progress.close();
  }

  private void warn(String message) {
    out.flush();
    console.say(message);
  }

  private List<String> answer(Outcome<Solution> outcome) {
    if (outcome instanceof Outcome.Found<Solution> found) {
      return found.value().answer();
    }
    return List.of(
        outcome instanceof Outcome.Stopped<Solution> stop
            ? "Stopped: " + why(stop)
            : puzzle.impossible());
  }

  private Fields heading(int number, Optional<String> title) {
    Fields fields = new Fields().with("case", number);
    if (namesFiles) {
      fields.with("file", file);
    }
    return title.isPresent() ? fields.with("title", title.get()) : fields;
  }

  private static Fields fields(Outcome<Solution> outcome) {
    if (outcome instanceof Outcome.Found<Solution> found) {
      return new Fields().with("status", "solved").withAll(found.value().evidence());
    }
    if (outcome instanceof Outcome.Stopped<Solution> stop) {
      return new Fields()
          .with("status", "stopped")
          .with("limit", limit(stop))
          .with("lowerBound", stop.lowerBound());
    }
    return new Fields().with("status", "impossible");
  }

  private Picture picture(B board, Outcome<Solution> outcome) {
    if (outcome instanceof Outcome.Found<Solution> found) {
      return found.value().draw();
    }
    Picture picture = new Picture(board.grid());
    picture.caption(
        outcome instanceof Outcome.Stopped<Solution> ? answer(outcome).get(0) : "Impossible");
    return picture;
  }

  private void draw(int number, Optional<String> title, List<String> lines) {
    String name = (namesFiles ? file + ", case " : "Case ") + number;
    out.line(Words.printable(title.isPresent() ? name + ": " + title.get() : name));
    out.lines(lines);
    out.line("");
  }

  private static String why(Outcome.Stopped<Solution> stop) {
    return limit(stop) + " limit reached; lower bound " + stop.lowerBound();
  }

  private static String limit(Outcome.Stopped<Solution> stop) {
    return stop.limit().name().toLowerCase(Locale.ROOT);
  }
}
