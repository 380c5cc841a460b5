package breadth.cli.stress;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Console;
import breadth.cli.shell.Disk;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.Progress;
import breadth.cli.shell.Status;
import breadth.puzzle.Framing;
import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Sketch;
import breadth.puzzle.input.Words;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.generate.Suite;
import breadth.toolkit.rules.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One whole use of {@code stress}: which inputs are tried, for how long, and what is said. */
final class StressSession {
  private static final Duration LEAST_FOR_SHRINKING = Duration.ofSeconds(10);

  /** A puzzle file's search may be endless, and the program's is held to a limit too. */
  private static final Duration MOST_FOR_SOLVING = Duration.ofMinutes(1);

  /** Small inputs come first, for this many rounds or this share of the time. */
  private static final int SMALL_ROUNDS = 3;

  private static final double SMALL_SHARE = 0.3;

  private final Problem problem;
  private final Arguments arguments;
  private final Console console;
  private final Duration time;
  private final Strictness strictness;
  private final Progress progress;
  private Framing framing;
  private String source = "";

  StressSession(Problem problem, Arguments arguments, Console console) {
    this.problem = problem;
    this.arguments = arguments;
    this.console = console;
    time = arguments.seconds("time").orElse(Duration.ofSeconds(10));
    strictness =
        new Strictness(
            arguments.has("exact"), false, problem.usualLimits(1).maxTime(MOST_FOR_SOLVING));
    framing = arguments.framing();
    progress = new Progress(console);
  }

  int run(List<String> command) {
    Duration limit = arguments.seconds("time-limit").orElse(Duration.ofSeconds(10));
    Optional<Path> save = arguments.text("save").map(Path::of);
    save.ifPresent(file -> checkSave(file, command));
    Trial failure;
    try (Program program = new Program(command);
        progress) {
      FailureFinder finder = new FailureFinder(problem, program, strictness, limit);
      Optional<Trial> found = arguments.files().isEmpty() ? tryGenerated(finder) : tryFiles(finder);
      if (found.isEmpty()) {
        console.out().lines(List.of("No failure on " + finder.extent() + ".", source));
        return Status.OK;
      }
      failure =
          finder.shrink(
              found.get(),
              framing,
              time.compareTo(LEAST_FOR_SHRINKING) > 0 ? time : LEAST_FOR_SHRINKING,
              progress);
    }
    Findings findings = new Findings(arguments.operand(), failure, strictness.limits(), console);
    findings.print(source);
    findings.keep(
        arguments.text("optimize").map(measure -> List.of("--optimize", measure)).orElse(List.of()),
        strictness.exact());
    save.ifPresent(file -> Disk.write(file, failure.input()));
    return Status.WRONG;
  }

  private Optional<Trial> tryGenerated(FailureFinder finder) {
    long seed =
        arguments.number(
            "seed", Long.MIN_VALUE, Long.MAX_VALUE, ThreadLocalRandom.current().nextInt(1_000_000));
    source = "Seed: " + seed;
    // A suite for each size, so that a seed's large inputs do not depend on the machine's speed.
    Suite small = new Suite(problem, framing, seed);
    Suite large = new Suite(problem, framing, ~seed);
    Stopwatch watch = new Stopwatch(time);
    Optional<Trial> failure = Optional.empty();
    for (int round = 0; failure.isEmpty() && watch.used() < 1; round++) {
      double until = round == 0 ? SMALL_SHARE : 1;
      for (int i = 0; i < SMALL_ROUNDS && failure.isEmpty() && watch.used() < until; i++) {
        failure = tryAll(small.small(), finder, watch, until);
      }
      failure = failure.or(() -> tryAll(large.large(), finder, watch, 1));
    }
    return failure;
  }

  private Optional<Trial> tryAll(
      List<Supplier<List<Sketch>>> inputs, FailureFinder finder, Stopwatch watch, double until) {
    for (Supplier<List<Sketch>> input : inputs) {
      progress.show(watch.used(), finder.extent());
      Optional<Trial> failure =
          finder.firstFailure(input.get(), framing, () -> watch.used() < until);
      if (failure.isPresent() || watch.used() >= until) {
        return failure;
      }
    }
    return Optional.empty();
  }

  /** Files go to the program byte for byte. All are tried, unless {@code --time} is given. */
  private Optional<Trial> tryFiles(FailureFinder finder) {
    List<String> paths = arguments.files();
    Stopwatch watch = new Stopwatch(time);
    int tried = 0;
    while (tried < paths.size() && (!arguments.has("time") || watch.used() < 1)) {
      progress.show((double) tried / paths.size(), finder.extent());
      String path = paths.get(tried++);
      byte[] input = InputFile.bytes(path, console);
      Trial trial = finder.attempt(path, input);
      if (trial.failed()) {
        source = "From: " + Words.printable(path);
        framing = framing.isCounted() && !startsWithCount(input) ? Framing.SINGLE : framing;
        return Optional.of(trial);
      }
    }
    source = "Files: " + tried + " of " + paths.size();
    return Optional.empty();
  }

  /** A program that is given no count would misread a shrunk file that had one. */
  private static boolean startsWithCount(byte[] input) {
    String first = Lines.of("", input).nextFilled();
    return first != null && Words.split(first, 2).size() == 1;
  }

  private void checkSave(Path file, List<String> command) {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
      throw arguments.badValue("save", "a file in a folder that exists");
    }
    if (Stream.of(List.of(arguments.operand()), arguments.files(), command)
        .flatMap(List::stream)
        .anyMatch(path -> Disk.isSame(file, path))) {
      throw arguments.badValue(
          "save", "a file other than the inputs and the program, which it would overwrite");
    }
  }
}
