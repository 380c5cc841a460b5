package breadth.judge.stress;

import breadth.puzzle.Framing;
import breadth.toolkit.check.Verdict.Kind;
import breadth.toolkit.generate.Shrinker;
import breadth.toolkit.read.ParsedInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Looks for the smallest input on which a program fails in the same way. */
final class FailureShrinker {
  /** A run is suspected of a time-out after this long, and a few times the quickest run. */
  private static final Duration SHORT_WAIT = Duration.ofMillis(200);

  private final Tester tester;
  private final Framing framing;
  private final Deadline deadline;
  private final BiConsumer<Double, String> progress;
  private TestRun smallest;
  private boolean isFinished = true;

  FailureShrinker(
      Tester tester,
      TestRun failure,
      Framing framing,
      Duration time,
      BiConsumer<Double, String> progress) {
    this.tester = tester;
    this.framing = framing;
    this.progress = progress;
    smallest = failure;
    deadline = new Deadline(time);
  }

  TestRun shrink(Duration quickest) {
    Tester impatient = tester.waiting(SHORT_WAIT.plus(quickest.multipliedBy(3)));
    if (smallest.kind() != Kind.TIME_OUT || impatient.equals(tester) || !shrinkTimeOut(impatient)) {
      new Shrinker(tester.problem(), smallest.parsedInputs(), this::keeps, this::hasTime)
          .shrink(smallest.suspect());
    }
    return smallest;
  }

  /** False if time ran out while there was more to try. */
  boolean isFinished() {
    return isFinished;
  }

  /**
   * Cuts with a short wait, and then proves the result with a full one. A program that is slow, and
   * not stuck, is cut too far that way: then this keeps the last cut that is a real time-out, and
   * returns false.
   */
  private boolean shrinkTimeOut(Tester impatient) {
    List<List<ParsedInput>> cuts = new ArrayList<>();
    new Shrinker(
            tester.problem(),
            smallest.parsedInputs(),
            boards ->
                impatient.attempt(boards, framing).kind() == Kind.TIME_OUT && cuts.add(boards),
            this::hasTime)
        .shrink(0);
    if (cuts.isEmpty() || keeps(cuts.get(cuts.size() - 1))) {
      return true;
    }
    // The real ones are among the first, and each is slow to prove: so steps double, then halve.
    int proved = -1;
    int refuted = cuts.size() - 1;
    while (refuted - proved > 1) {
      int next = Math.min(2 * proved + 3, (proved + refuted) / 2);
      if (keeps(cuts.get(next))) {
        proved = next;
      } else {
        refuted = next;
      }
    }
    return false;
  }

  private boolean keeps(List<ParsedInput> boards) {
    TestRun testRun = tester.attempt(boards, framing);
    boolean failsAlike = testRun.kind() == smallest.kind();
    smallest = failsAlike ? testRun : smallest;
    return failsAlike;
  }

  private boolean hasTime() {
    progress.accept(deadline.used(), "shrinking");
    isFinished &= deadline.used() < 1;
    return isFinished;
  }
}
