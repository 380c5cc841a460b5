package breadth.cli.solve;

import breadth.cli.shell.Console;
import breadth.cli.shell.Output;
import breadth.cli.shell.Progress;
import breadth.puzzle.art.Fields;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.input.Words;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.Score;
import breadth.toolkit.solve.Pictures;
import breadth.toolkit.solve.Result;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prints each board's outcome in the chosen form. */
final class Report implements AutoCloseable {
  enum Form {
    JUDGE,
    JSON,
    PICTURE
  }

  final Tally tally = new Tally();
  private final Problem problem;
  private final Form form;
  private final boolean namesFiles;
  private final Console console;
  private final Output out;
  private final Progress progress;
  private String file = "";
  private int expected;

  Report(Problem problem, Form form, boolean namesFiles, Console console) {
    this.problem = problem;
    this.form = form;
    this.namesFiles = namesFiles;
    this.console = console;
    out = console.out();
    progress = new Progress(console);
  }

  /** {@code levels} is how many a collection has to solve; a judge's file shows no progress. */
  void beginFile(String name, int levels) {
    file = name;
    expected = tally.total() + levels;
  }

  /** Shows what is ready, since the next answer is not. */
  void pause() {
    out.flush();
    if (tally.total() < expected) {
      progress.show((double) tally.total() / expected, tally.total() + " of " + expected);
    }
  }

  /** Words the judge's answer on the calling thread, and returns what prints it. */
  Runnable ofResult(int number, Game<?, ?> game, Outcome<? extends Result> outcome) {
    return new Answered(number, outcome, Wording.of(game, number, outcome));
  }

  /** Not a lambda: two threads that first reach one together cost a short run milliseconds. */
  private final class Answered implements Runnable {
    private final int number;
    private final Outcome<?> outcome;
    private final List<String> lines;

    Answered(int number, Outcome<?> outcome, List<String> lines) {
      this.number = number;
      this.outcome = outcome;
      this.lines = lines;
    }

    @Override
    public void run() {
      print(number, outcome, () -> out.lines(lines));
    }
  }

  /** The same in the chosen form. */
  Runnable ofSolution(int number, Game<?, ?> game, Outcome<Solution> outcome) {
    if (form == Form.JSON) {
      Fields fields = fields(outcome);
      return () ->
          print(number, outcome, () -> out.json(heading(number, game.title()).withAll(fields)));
    }
    if (form == Form.PICTURE) {
      List<String> picture = picture(game, outcome);
      return () -> print(number, outcome, () -> draw(number, game.title(), picture));
    }
    return ofResult(number, game, outcome);
  }

  private void print(int number, Outcome<?> outcome, Runnable write) {
    progress.close();
    write.run();
    if (outcome instanceof Outcome.Stopped<?> stop) {
      tally.stopped++;
      warn(
          "breadth: "
              + Words.printable(file)
              + ": case "
              + number
              + " stopped: "
              + Wording.why(stop));
    } else if (outcome instanceof Outcome.Found) {
      tally.solved++;
    } else {
      tally.impossible++;
    }
  }

  void refuse(int number, InvalidLevel invalid) {
    progress.close();
    String message = String.valueOf(invalid.getMessage());
    switch (form) {
      case JUDGE -> out.lines(Wording.ofInvalid(problem, number, invalid.title()));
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
          .with("limit", Wording.limit(stop.limit()))
          .with("lowerBound", stop.lowerBound());
    }
    return new Fields().with("status", "impossible");
  }

  private List<String> picture(Game<?, ?> game, Outcome<Solution> outcome) {
    if (outcome instanceof Outcome.Found<Solution> found) {
      return found.value().draw(console.colour());
    }
    List<String> lines = new ArrayList<>(Pictures.ofBoard(game, console.colour()));
    lines.add(
        outcome instanceof Outcome.Stopped<Solution> stop
            ? "Stopped: " + Wording.why(stop)
            : game.answer().mostCost() == Long.MAX_VALUE
                ? "Impossible"
                : "Impossible within "
                    + game.units().describe(new Score(game.answer().mostCost(), 0)));
    return lines;
  }

  private void draw(int number, Optional<String> title, List<String> lines) {
    String name = (namesFiles ? file + ", case " : "Case ") + number;
    out.line(Words.printable(title.isPresent() ? name + ": " + title.get() : name));
    out.lines(lines);
    out.line("");
  }
}
