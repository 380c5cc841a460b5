package breadth.cli.stress;

import breadth.cli.shell.Arguments;
import breadth.cli.shell.Console;
import breadth.cli.shell.Progress;
import breadth.cli.shell.Status;
import breadth.judge.run.Program;
import breadth.puzzle.Framing;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.files.Disk;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** One whole use of {@code stress}: it looks for a failure, shrinks it, and reports. */
final class StressSession {
  /** A puzzle file's search may be endless, and the program's is held to a limit too. */
  private static final Duration MOST_FOR_SOLVING = Duration.ofMinutes(1);

  private static final Duration USUAL_LIMIT = Duration.ofSeconds(10);

  /** A run that only looks for a hint gets this long, and a few times the quickest run. */
  private static final Duration WAIT_FOR_HINT = Duration.ofSeconds(2);

  private final Arguments arguments;
  private final List<String> command;
  private final Console console;
  private final Tester tester;
  private final Allowance allowance;
  private final Progress progress;
  private final FailureFinder finder;

  StressSession(Arguments arguments, List<String> command, Program program, Console console) {
    this.arguments = arguments;
    this.command = command;
    this.console = console;
    Problem problem = arguments.problem();
    Strictness strictness =
        new Strictness(
            arguments.has("exact"), false, problem.usualLimits(1).maxTime(MOST_FOR_SOLVING));
    tester =
        new Tester(
            problem, program, strictness, arguments.seconds("time-limit").orElse(USUAL_LIMIT));
    allowance = new Allowance(arguments);
    progress = new Progress(console);
    finder = new FailureFinder(tester, allowance, progress);
  }

  int run() {
    Optional<Path> save = arguments.text("save").map(Path::of);
    save.ifPresent(this::checkSave);
    Framing framing = arguments.framing();
    long seed =
        arguments.number(
            "seed", Long.MIN_VALUE, Long.MAX_VALUE, ThreadLocalRandom.current().nextInt(1_000_000));
    if (arguments.has("seed") && !arguments.files().isEmpty()) {
      console.say("breadth: note: --seed has no effect, since files are given");
    }
    Optional<Trial> found;
    try (progress) {
      found =
          arguments.files().isEmpty()
              ? finder.inGenerated(framing, seed)
              : finder.inFiles(arguments.files(), console);
    }
    if (found.isEmpty()) {
      return reportNoFailure();
    }
    boolean lacksCount = framing.isCounted() && !startsWithCount(found.get().input());
    Trial failure = shrinkAndReport(found.get(), lacksCount ? Framing.SINGLE : framing);
    save.ifPresent(file -> Disk.write(file, failure.input()));
    return Status.WRONG;
  }

  private int reportNoFailure() {
    Optional<String> doubt = finder.doubt();
    if (arguments.has("json")) {
      JsonFields fields = fields(doubt.isPresent() ? "undecided" : "passed");
      doubt.ifPresent(reason -> fields.with("reason", reason));
      console.out().json(fields);
    } else {
      console
          .out()
          .line(
              doubt
                  .map(reason -> "Undecided after " + finder.extent() + ": " + reason + ".")
                  .orElse("No failure on " + finder.extent() + "."));
      console.out().lines(finder.details());
      console.out().line(finder.source());
    }
    return doubt.isPresent() ? Status.STOPPED : Status.OK;
  }

  private Trial shrinkAndReport(Trial found, Framing framing) {
    Shrinking shrinking = new Shrinking(tester, found, framing, allowance.forShrinking(), progress);
    Trial failure;
    try (progress) {
      failure = shrinking.shrink(finder.quickest());
    }
    Tester hasty = tester.waiting(WAIT_FOR_HINT.plus(finder.quickest().multipliedBy(3)));
    Optional<String> hint = new Hints(hasty, failure, framing, command).find();
    Findings findings = new Findings(failure, hint, tester.strictness().limits());
    Evidence evidence = Evidence.keep(failure, arguments);
    Optional<String> goOn =
        Optional.of(evidence.toShrink(allowance.longer(), command))
            .filter(line -> !shrinking.isFinished());
    if (arguments.has("json")) {
      JsonFields fields =
          fields("failed").withAll(findings.fields()).with("shrunk", goOn.isEmpty());
      goOn.ifPresent(line -> fields.with("shrink", line));
      console.out().json(fields.with("view", evidence.toWatch()));
    } else {
      findings.print(console);
      console.out().lines(List.of("Found after " + finder.extent() + ".", finder.source()));
      goOn.ifPresent(
          line ->
              console
                  .out()
                  .lines(List.of("Shrinking is unfinished: time ran out. To go on:", "  " + line)));
      console.out().lines(List.of("To watch it:", "  " + evidence.toWatch()));
    }
    return failure;
  }

  private JsonFields fields(String status) {
    return new JsonFields()
        .with("status", status)
        .with("puzzle", tester.problem().name())
        .with("command", command)
        .withAll(finder.fields());
  }

  /** A program that is given no count would misread a shrunk file that had one. */
  private static boolean startsWithCount(byte[] input) {
    String first = Lines.of("", input).nextFilled();
    return first != null && Words.split(first, 2).size() == 1;
  }

  private void checkSave(Path file) {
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
