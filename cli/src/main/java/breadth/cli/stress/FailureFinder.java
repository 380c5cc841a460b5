package breadth.cli.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Failure;
import breadth.cli.shell.Progress;
import breadth.puzzle.Framing;
import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Sketch;
import breadth.puzzle.input.Words;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.Shrinker;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Tries a program on inputs, and shrinks the first that it fails. */
final class FailureFinder {
  /**
   * While a time-out is shrunk, a run counts as one after this long, plus a few times the first
   * run.
   */
  private static final Duration SHORT_WAIT = Duration.ofMillis(200);

  private final Problem problem;

  private final Program program;
  private final Strictness strictness;
  private final Duration limit;
  private Duration firstRun = Duration.ofMillis(100);
  private int boardsPerRun = 20;
  private int runs;
  private long boards;

  FailureFinder(Problem problem, Program program, Strictness strictness, Duration limit) {
    this.problem = problem;
    this.program = program;
    this.strictness = strictness;
    this.limit = limit;
  }

  /** Such as "340 boards in 12 runs". */
  String extent() {
    return Words.count(boards, "board") + " in " + Words.count(runs, "run");
  }

  /**
   * Tries boards in as few runs as the program can comfortably manage. One that sets up for the
   * largest board every time is not wrong, and must not be timed out by hundreds of tiny ones.
   */
  Optional<Trial> firstFailure(List<Sketch> sketches, Framing framing, BooleanSupplier goesOn) {
    for (int done = 0; done < sketches.size() && (done == 0 || goesOn.getAsBoolean()); ) {
      int end = Math.min(sketches.size(), done + Math.max(boardsPerRun, framing.leastBoards()));
      List<Sketch> batch =
          sketches.subList(Math.max(0, Math.min(done, end - framing.leastBoards())), end);
      Trial trial = attempt("generated", write(batch, framing));
      if (trial.failed()) {
        return Optional.of(trial);
      }
      if (batch.size() == boardsPerRun && trial.run().took().compareTo(limit.dividedBy(30)) < 0) {
        boardsPerRun *= 3;
      }
      done = end;
    }
    return Optional.empty();
  }

  Trial attempt(String name, byte[] input) {
    Trial trial = trial(name, input, limit);
    if (trial.ruling().verdict().kind() == Kind.UNDECIDED) {
      throw Failure.stopped(name + ": " + trial.ruling().reason());
    }
    firstRun = runs == 0 && !trial.failed() ? trial.run().took() : firstRun;
    runs++;
    boards += trial.boards().size();
    return trial;
  }

  /** The smallest input found in this time that fails in the same way. */
  Trial shrink(Trial failure, Framing framing, Duration time, Progress progress) {
    Kind kind = failure.ruling().verdict().kind();
    Duration shortWait = SHORT_WAIT.plus(firstRun.multipliedBy(3));
    Duration wait = kind == Kind.TIME_OUT && shortWait.compareTo(limit) < 0 ? shortWait : limit;
    List<Sketch> sketches = failure.sketches();
    Stopwatch watch = new Stopwatch(time);
    Predicate<List<Sketch>> stillFails =
        smaller -> {
          progress.show(watch.used(), "shrinking");
          return failure(kind, write(smaller, framing), wait).isPresent();
        };
    Shrinker shrinker = new Shrinker(problem, sketches, stillFails, () -> watch.used() < 1);
    List<Sketch> smallest = shrinker.shrink(failure.suspect());
    // Once more, since only the full wait proves a time-out.
    return smallest.equals(sketches)
        ? failure
        : failure(kind, write(smallest, framing), limit).orElse(failure);
  }

  /** Empty unless the program fails on the input in this way. */
  private Optional<Trial> failure(Kind kind, byte[] input, Duration wait) {
    return Optional.of(trial("shrunk", input, wait))
        .filter(trial -> trial.ruling().verdict().kind() == kind);
  }

  private Trial trial(String name, byte[] input, Duration wait) {
    List<Game<?, ?>> read = problem.reader(Lines.of(name, input)).all();
    Program.Run run = program.run(input, wait);
    Ruling ruling =
        run.ending().isRight()
            ? Ruling.on(
                CaseReader.of(read),
                new Referee(problem, Lines.of("the output", run.output())),
                strictness)
            : new Ruling(run.ending(), 0, read.size());
    return new Trial(input, read, run, ruling);
  }

  private static byte[] write(List<Sketch> sketches, Framing framing) {
    return Inputs.file(framing, sketches).getBytes(UTF_8);
  }
}
