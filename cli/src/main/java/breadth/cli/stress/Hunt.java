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
import java.util.ArrayList;
import java.util.List;

/** Tries a program on inputs, and shrinks the first that it fails. */
final class Hunt<B extends Board> {
  /**
   * While a time-out is shrunk, a run counts as one after this long, plus a few times the quickest.
   */
  private static final Duration SHORT_WAIT = Duration.ofMillis(200);

  private final Puzzle<B> puzzle;
  private final Generator generator;
  private final Program program;
  private final Standard standard;
  private final Duration limit;
  private Duration quickest = Duration.ofMillis(100);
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

  Trial<B> attempt(List<Sketch> sketches, Framing framing) {
    return attempt("generated", write(sketches, framing));
  }

  Trial<B> attempt(String name, byte[] input) {
    Trial<B> trial = trial(name, input, limit);
    if (trial.ruling().verdict().kind() == Kind.UNDECIDED) {
      throw Failure.stopped(name + ": " + trial.ruling().reason());
    }
    quickest = runs == 0 && !trial.failed() ? trial.run().took() : quickest;
    runs++;
    boards += trial.boards().size();
    return trial;
  }

  /** The smallest input found in this time that fails in the same way. */
  Trial<B> shrink(Trial<B> failure, Framing framing, Duration time, Progress progress) {
    Kind kind = failure.ruling().verdict().kind();
    Duration shortWait = SHORT_WAIT.plus(quickest.multipliedBy(3));
    Duration wait = kind == Kind.TIME_OUT && shortWait.compareTo(limit) < 0 ? shortWait : limit;
    List<Sketch> sketches = failure.boards().stream().map(Sketch::of).toList();
    boolean promised = sketches.stream().allMatch(generator::keepsPromises);
    Stopwatch watch = new Stopwatch(time);
    List<Trial<B>> smallest = new ArrayList<>(List.of(failure));
    new Shrinker(
            sketches,
            generator.scenery(),
            smaller -> {
              progress.show(
                  watch.used(),
                  "shrinking: " + Words.count(smallest.get(0).input().length, "byte"));
              if (promised && !smaller.stream().allMatch(generator::keepsPromises)) {
                return false;
              }
              try {
                Trial<B> trial = trial("shrunk", write(smaller, framing), wait);
                boolean same = trial.ruling().verdict().kind() == kind;
                smallest.set(0, same ? trial : smallest.get(0));
                return same;
              } catch (BadInput invalid) {
                return false;
              }
            },
            () -> watch.used() < 1)
        .shrink(failure.ruling().board());
    if (wait.equals(limit)) {
      return smallest.get(0);
    }
    // Only the full wait proves a time-out.
    Trial<B> confirmed = trial("shrunk", smallest.get(0).input(), limit);
    return confirmed.ruling().verdict().kind() == kind ? confirmed : failure;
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
