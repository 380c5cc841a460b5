package breadth.cli.stress;

import breadth.cli.shell.Console;
import breadth.cli.shell.InputFile;
import breadth.cli.shell.Progress;
import breadth.puzzle.Framing;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.draw.JsonFields;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries inputs until a program fails one or the allowance is spent, and keeps count of them. */
final class FailureFinder {
  private final Tester tester;
  private final Allowance allowance;
  private final Progress progress;
  private final List<String> details = new ArrayList<>();
  private final JsonFields fields = new JsonFields();
  private long runs;
  private long boards;
  private Duration inProgram = Duration.ZERO;
  private Duration slowest = Duration.ZERO;
  private @Nullable Duration quickest;
  private String source = "";
  private String doubt = "";

  FailureFinder(Tester tester, Allowance allowance, Progress progress) {
    this.tester = tester;
    this.allowance = allowance;
    this.progress = progress;
  }

  Optional<Trial> inGenerated(Framing framing, long seed) {
    Schedule schedule = new Schedule(tester.problem(), framing, seed, allowance.runs());
    Optional<Trial> failure = Optional.empty();
    while (failure.isEmpty()
        && doubt.isEmpty()
        && goesOn(allowance.used(runs, inProgram, schedule.isEnough()))) {
      Batch batch = schedule.next();
      Trial trial = tester.attempt(batch.boards(), framing);
      schedule.count(batch, trial.run().took(), tester.limit());
      failure = count(trial, "a generated input");
    }
    if (doubt.isEmpty() && !schedule.isEnough()) {
      doubt = "too little was tried for a pass; " + allowance.advice(runs);
    }
    if (failure.isEmpty() && doubt.isEmpty()) {
      doubt = schedule.doubt().orElse("");
    }
    source = "Seed: " + seed;
    details.addAll(schedule.lines());
    details.add("A pass takes: " + schedule.floor() + ", of every kind");
    fields.with("seed", seed).withAll(schedule.fields());
    return failure;
  }

  /** Files go to the program byte for byte. */
  Optional<Trial> inFiles(List<String> paths, Console console) {
    Optional<Trial> failure = Optional.empty();
    while (failure.isEmpty()
        && runs < paths.size()
        && goesOn(allowance.usedOf(runs, paths.size()))) {
      String path = paths.get((int) runs);
      byte[] input = InputFile.bytes(path, console);
      failure =
          count(
              tester.attempt(input, Lines.of(path, input).notingTo(console.err())),
              Words.printable(path));
    }
    if (doubt.isEmpty() && runs < paths.size()) {
      doubt = "a pass takes every file; " + allowance.advice(runs);
    }
    source = "Files: " + runs + " of " + paths.size();
    fields.with("files", paths.size());
    if (failure.isPresent()) {
      source = "From: " + Words.printable(paths.get((int) runs - 1));
      fields.with("file", paths.get((int) runs - 1));
    }
    return failure;
  }

  private boolean goesOn(double used) {
    progress.show(used, extent());
    return used < 1 || runs == 0;
  }

  private Optional<Trial> count(Trial trial, String name) {
    runs++;
    boards += trial.boards().size();
    Duration took = trial.run().took();
    inProgram = inProgram.plus(took);
    slowest = took.compareTo(slowest) > 0 ? took : slowest;
    if (trial.kind() == Kind.UNDECIDED) {
      doubt = name + ": " + trial.outputVerdict().reason();
    } else if (!trial.passed()) {
      return Optional.of(trial);
    } else if (quickest == null || took.compareTo(quickest) < 0) {
      quickest = took;
    }
    return Optional.empty();
  }

  /** Why a program that has not failed has not passed either. */
  Optional<String> doubt() {
    return Optional.of(doubt).filter(text -> !text.isEmpty());
  }

  /** Of the runs that passed, or a guess if none has. */
  Duration quickest() {
    return quickest == null ? Duration.ofMillis(100) : quickest;
  }

  /** Such as "340 boards in 12 runs". */
  String extent() {
    return Words.count(boards, "board") + " in " + Words.count(runs, "run");
  }

  /** The seed or the file, as a line. */
  String source() {
    return source;
  }

  List<String> details() {
    List<String> lines = new ArrayList<>(details);
    lines.add("Slowest run: " + slowest.toMillis() + " ms");
    return lines;
  }

  JsonFields fields() {
    return new JsonFields()
        .with("runs", runs)
        .with("boards", boards)
        .with("slowestMillis", slowest.toMillis())
        .withAll(fields);
  }
}
