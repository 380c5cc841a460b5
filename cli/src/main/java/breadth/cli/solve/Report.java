package breadth.cli.solve;

import breadth.cli.shell.Console;
import breadth.cli.shell.Output;
import breadth.cli.shell.Status;
import breadth.puzzles.Fields;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Board;
import breadth.puzzles.grid.Picture;
import breadth.puzzles.input.Words;
import breadth.search.Outcome;
import java.util.List;
import java.util.Locale;

/** Prints each board's outcome in the chosen form, and works out the exit status. */
final class Report<B extends Board> {
  enum Form {
    JUDGE,
    JSON,
    PICTURE
  }

  private final Puzzle<B> puzzle;
  private final Form form;
  private final boolean namesFiles;
  private final Console console;
  private final Output out;
  private int stopped;

  Report(Puzzle<B> puzzle, Form form, boolean namesFiles, Console console) {
    this.puzzle = puzzle;
    this.form = form;
    this.namesFiles = namesFiles;
    this.console = console;
    out = console.out();
  }

  void print(String file, int number, B board, Outcome<Solution> outcome) {
    switch (form) {
      case JUDGE -> out.lines(puzzle.frame(number, board, answer(outcome)));
      case JSON -> out.json(fields(file, number, board, outcome));
      case PICTURE -> draw(file, number, board, outcome);
    }
    if (outcome instanceof Outcome.Stopped<Solution> stop) {
      stopped++;
      out.flush();
      console.say("breadth: %s: case %d: %s".formatted(Words.printable(file), number, why(stop)));
    }
  }

  int status() {
    return stopped > 0 ? Status.STOPPED : Status.OK;
  }

  private List<String> answer(Outcome<Solution> outcome) {
    if (outcome instanceof Outcome.Found<Solution> found) {
      return found.value().answer();
    }
    return List.of(outcome instanceof Outcome.Stopped<Solution> ? "Stopped" : puzzle.impossible());
  }

  private Fields fields(String file, int number, B board, Outcome<Solution> outcome) {
    Fields fields = new Fields().with("case", number);
    if (namesFiles) {
      fields.with("file", file);
    }
    board.title().ifPresent(title -> fields.with("title", title));
    if (outcome instanceof Outcome.Found<Solution> found) {
      return fields.with("status", "solved").withAll(found.value().evidence());
    }
    if (outcome instanceof Outcome.Stopped<Solution> stop) {
      return fields
          .with("status", "stopped")
          .with("limit", limit(stop))
          .with("lowerBound", stop.lowerBound());
    }
    return fields.with("status", "impossible");
  }

  private void draw(String file, int number, B board, Outcome<Solution> outcome) {
    String title = board.title().map(text -> ": " + text).orElse("");
    out.line(Words.printable((namesFiles ? file + ", case " : "Case ") + number + title));
    Picture picture;
    if (outcome instanceof Outcome.Found<Solution> found) {
      picture = found.value().draw();
    } else {
      picture = new Picture(board.grid());
      picture.caption(outcome instanceof Outcome.Stopped<Solution> stop ? why(stop) : "Impossible");
    }
    out.lines(picture.lines(console.colour()));
    out.line("");
  }

  private static String why(Outcome.Stopped<Solution> stop) {
    return "stopped by the %s limit; any solution costs at least %d"
        .formatted(limit(stop), stop.lowerBound());
  }

  private static String limit(Outcome.Stopped<Solution> stop) {
    return stop.limit().name().toLowerCase(Locale.ROOT);
  }
}
