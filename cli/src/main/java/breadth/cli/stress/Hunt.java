package breadth.cli.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.shell.Failure;
import breadth.cli.shell.Progress;
import breadth.puzzles.Puzzle;
import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Ruling;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Inputs;
import breadth.puzzles.generate.Shrinker;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BadInput;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Format.Framing;
import breadth.puzzles.input.Lines;
import breadth.puzzles.input.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Tries a program on inputs, and shrinks the first that it fails. */
final class Hunt<B extends Board> {
  /**
   * While a time-out is shrunk, a run counts as one after this long, plus a few times the first
   * run.
   */
  private static final Duration SHORT_WAIT = Duration.ofMillis(200);

  private final Puzzle<B> puzzle;
  private final Generator generator;
  private final Program program;
  private final Standard standard;
  private final Duration limit;
  private Duration firstRun = Duration.ofMillis(100);
  private int boardsPerRun = 20;
  private int runs;
  private long boards;

  Hunt(Puzzle<B> puzzle, Program program, Standard standard, Duration limit) {
    this.puzzle = puzzle;
    this.program = program;
    this.standard = standard;
    this.limit = limit;
    generator = puzzle.generator();
  }

  /** Such as "340 boards in 12 runs". */
  String extent() {
    return Words.count(boards, "board") + " in " + Words.count(runs, "run");
  }

  /**
   * Tries boards in as few runs as the program can comfortably manage. One that sets up for the
   * largest board every time is not wrong, and must not be timed out by hundreds of tiny ones.
   */
  Optional<Trial<B>> firstFailure(List<Sketch> sketches, Framing framing, BooleanSupplier goesOn) {
    for (int done = 0; done < sketches.size() && (done == 0 || goesOn.getAsBoolean()); ) {
      List<Sketch> batch = sketches.subList(done, Math.min(sketches.size(), done + boardsPerRun));
      Trial<B> trial = attempt("generated", write(batch, framing));
      if (trial.failed()) {
        return Optional.of(trial);
      }
      if (batch.size() == boardsPerRun && trial.run().took().compareTo(limit.dividedBy(30)) < 0) {
        boardsPerRun *= 3;
      }
      done += batch.size();
    }
    return Optional.empty();
  }

  Trial<B> attempt(String name, byte[] input) {
    Trial<B> trial = trial(name, input, limit);
    if (trial.ruling().verdict().kind() == Kind.UNDECIDED) {
      throw Failure.stopped(name + ": " + trial.ruling().reason());
    }
    firstRun = runs == 0 && !trial.failed() ? trial.run().took() : firstRun;
    runs++;
    boards += trial.boards().size();
    return trial;
  }

  /** The smallest input found in this time that fails in the same way. */
  Trial<B> shrink(Trial<B> failure, Framing framing, Duration time, Progress progress) {
    Kind kind = failure.ruling().verdict().kind();
    Duration shortWait = SHORT_WAIT.plus(firstRun.multipliedBy(3));
    Duration wait = kind == Kind.TIME_OUT && shortWait.compareTo(limit) < 0 ? shortWait : limit;
    List<Sketch> sketches = failure.boards().stream().map(Sketch::of).toList();
    boolean promised = sketches.stream().allMatch(generator::keepsPromises);
    Stopwatch watch = new Stopwatch(time);
    Predicate<List<Sketch>> stillFails =
        smaller -> {
          progress.show(watch.used(), "shrinking");
          return (!promised || smaller.stream().allMatch(generator::keepsPromises))
              && failure(kind, write(smaller, framing), wait).isPresent();
        };
    Shrinker shrinker =
        new Shrinker(sketches, generator.scenery(), stillFails, () -> watch.used() < 1);
    List<Sketch> smallest = shrinker.shrink(failure.ruling().board());
    // Once more, since only the full wait proves a time-out.
    return smallest.equals(sketches)
        ? failure
        : failure(kind, write(smallest, framing), limit).orElse(failure);
  }

  /** Empty unless the input is valid and the program fails on it in this way. */
  private Optional<Trial<B>> failure(Kind kind, byte[] input, Duration wait) {
    try {
      return Optional.of(trial("shrunk", input, wait))
          .filter(trial -> trial.ruling().verdict().kind() == kind);
    } catch (BadInput invalid) {
      return Optional.empty();
    }
  }

  private Trial<B> trial(String name, byte[] input, Duration wait) {
    List<B> read = puzzle.reader(Lines.of(name, input)).all();
    Program.Run run = program.run(input, wait);
    Ruling ruling =
        run.ending().isRight()
            ? Ruling.on(
                BoardReader.of(read),
                new Answers(Lines.of("the output", run.output())),
                puzzle.referee(),
                standard)
            : new Ruling(run.ending(), 0, read.size());
    return new Trial<>(input, read, run, ruling);
  }

  private byte[] write(List<Sketch> sketches, Framing framing) {
    return Inputs.file(generator, framing, sketches).getBytes(UTF_8);
  }
}
