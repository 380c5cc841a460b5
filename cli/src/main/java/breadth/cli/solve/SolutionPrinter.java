package breadth.cli.solve;

import breadth.cli.console.Console;
import breadth.cli.console.Output;
import breadth.puzzle.override.Incumbent;
import breadth.search.Outcome;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.BestKnown;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.OutputWriter;
import breadth.toolkit.solve.Pictures;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Unproved;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prints each board's outcome in the chosen form. */
final class SolutionPrinter {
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
  private String file = "";

  SolutionPrinter(Problem problem, Form form, boolean namesFiles, Console console) {
    this.problem = problem;
    this.form = form;
    this.namesFiles = namesFiles;
    this.console = console;
    out = console.out();
  }

  /** Whether it prints more of a board than the judge's answer. */
  boolean showsSolutions() {
    return form != Form.JUDGE;
  }

  void beginFile(String name) {
    file = name;
  }

  /** Words the judge's answer on the calling thread, and returns what prints it. */
  Runnable ofResult(
      int number, Game<?, ?> game, Outcome<? extends Optimum> outcome, Incumbent incumbent) {
    if (outcome instanceof Outcome.Stopped<?> stop && incumbent.best().isPresent()) {
      Unproved<?, ?> route = Unproved.of(game, stop, incumbent).orElseThrow();
      return new Answered(number, outcome, OutputLines.of(number, stop, route), Optional.empty());
    }
    // Programs read the word for no solution as it stands, so its reason goes to standard error.

    return new Answered(
        number,
        outcome,
        OutputLines.of(game, number, outcome),
        outcome instanceof Outcome.Unreachable
            ? OutputWriter.of(game.puzzle()).noteOnImpossible(game)
            : Optional.empty());
  }

  /** Not a lambda: two threads that first reach one together cost a short run milliseconds. */
  private final class Answered implements Runnable {
    private final int number;
    private final Outcome<?> outcome;
    private final List<String> lines;
    private final Optional<String> reason;

    Answered(int number, Outcome<?> outcome, List<String> lines, Optional<String> reason) {
      this.number = number;
      this.outcome = outcome;
      this.lines = lines;
      this.reason = reason;
    }

    @Override
    public void run() {
      out.lines(lines);
      count(number, outcome);
      if (reason.isPresent()) {
        warn(number, "is impossible. " + reason.get());
      }
    }
  }

  /** Lays out the solution in the chosen form on the calling thread, and returns what prints it. */
  Runnable ofSolution(int number, Game<?, ?> game, Outcome<Solution> outcome, Incumbent incumbent) {
    if (form == Form.JSON) {
      JsonFields fields = heading(number, game.title()).withAll(fields(game, outcome, incumbent));
      return () -> {
        out.json(fields);
        count(number, outcome);
      };
    }
    if (form == Form.PICTURE) {
      List<String> picture = picture(game, outcome, incumbent);
      return () -> {
        draw(number, game.title(), picture);
        count(number, outcome);
      };
    }
    return ofResult(number, game, outcome, incumbent);
  }

  private void count(int number, Outcome<?> outcome) {
    if (outcome instanceof Outcome.Stopped<?> stop) {
      tally.stopped++;
      warn(number, "stopped: " + OutputLines.why(stop));
    } else if (outcome instanceof Outcome.Found) {
      tally.solved++;
    } else {
      tally.impossible++;
    }
  }

  void refuse(int number, InvalidLevel invalid) {
    String message = String.valueOf(invalid.getMessage());
    switch (form) {
      case JUDGE -> out.lines(OutputWriter.of(problem.puzzle()).invalid(number, invalid.title()));
      case JSON ->
          out.json(
              heading(number, invalid.title()).with("status", "invalid").with("message", message));
      case PICTURE -> draw(number, invalid.title(), List.of("Invalid"));
    }
    tally.invalid++;
    warn(message);
  }

  void warn(int number, String words) {
    warn("breadth: " + Words.printable(file) + ": case " + number + " " + words);
  }

  private void warn(String message) {
    out.flush();
    console.say(message);
  }

  private JsonFields heading(int number, Optional<String> title) {
    JsonFields fields = new JsonFields().with("case", number);
    if (namesFiles) {
      fields.with("file", file);
    }
    return title.isPresent() ? fields.with("title", title.get()) : fields;
  }

  private static JsonFields fields(
      Game<?, ?> game, Outcome<Solution> outcome, Incumbent incumbent) {
    JsonFields fields = new JsonFields();
    if (outcome instanceof Outcome.Found<Solution> found) {
      fields.with("status", "solved").withAll(found.value().evidence());
    } else if (outcome instanceof Outcome.Stopped<Solution> stop) {
      fields
          .with("status", "stopped")
          .with("limit", OutputLines.limit(stop.limit()))
          .with("lowerBound", stop.lowerBound());
      BestKnown.in(game, incumbent).ifPresent(best -> fields.withAll(best.evidence()));
    } else {
      fields.with("status", "impossible");
      OutputLines.whyImpossible(game).ifPresent(why -> fields.with("reason", why));
    }
    return fields;
  }

  private List<String> picture(Game<?, ?> game, Outcome<Solution> outcome, Incumbent incumbent) {
    boolean colour = console.colour();
    if (outcome instanceof Outcome.Found<Solution> found) {
      return found.value().draw(colour);
    }
    List<String> lines =
        new ArrayList<>(
            Unproved.of(game, outcome, incumbent)
                .map(route -> route.draw(colour))
                .orElseGet(() -> Pictures.ofBoard(game, colour)));
    if (outcome instanceof Outcome.Stopped<Solution> stop) {
      lines.add("Stopped: " + OutputLines.why(stop));
    } else {
      long most = game.answer().mostCost();
      lines.add(
          most == Long.MAX_VALUE
              ? "Impossible"
              : "Impossible within " + game.units().describe(new Score(most, 0)));
      OutputLines.whyImpossible(game).ifPresent(lines::add);
    }
    return lines;
  }

  private void draw(int number, Optional<String> title, List<String> lines) {
    String name = (namesFiles ? file + ", case " : "Case ") + number;
    out.line(Words.printable(title.isPresent() ? name + ": " + title.get() : name));
    out.lines(lines);
    out.line("");
  }
}
