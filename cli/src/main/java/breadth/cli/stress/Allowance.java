package breadth.cli.stress;

import breadth.cli.shell.Arguments;
import java.time.Duration;
import java.util.Optional;

/** How long to look for a failure: {@code --time}, {@code --runs}, or the defaults. */
final class Allowance {
  private static final Duration USUAL = Duration.ofSeconds(10);

  /** By default a slow program's runs may add up to this many times as long, to reach the floor. */
  private static final int PATIENCE = 6;

  private static final long ANY_RUNS = Long.MAX_VALUE;

  private final Optional<Duration> time;
  private final long runs;
  private final Stopwatch watch;

  Allowance(Arguments arguments) {
    time = arguments.seconds("time");
    runs = arguments.number("runs", 1, Integer.MAX_VALUE, ANY_RUNS);
    watch = new Stopwatch(time.orElse(USUAL));
  }

  long runs() {
    return runs;
  }

  /** The share that has gone, where inputs never run out: 1 or more when it is time to stop. */
  double used(long done, Duration inProgram, boolean isEnough) {
    if (time.isEmpty() && runs == ANY_RUNS) {
      return isEnough ? watch.used() : (double) inProgram.toNanos() / USUAL.toNanos() / PATIENCE;
    }
    return usedOf(done, runs);
  }

  /** The same where there are only so many, which by default are all tried. */
  double usedOf(long done, long inputs) {
    return Math.max((double) done / Math.min(runs, inputs), time.isEmpty() ? 0 : watch.used());
  }

  /** What to change, when it was too little. */
  String advice(long done) {
    return done == runs ? "allow more --runs" : "allow more --time";
  }

  /** Shrinking has as long again, and never less than by default. */
  Duration forShrinking() {
    return time.filter(given -> given.compareTo(USUAL) > 0).orElse(USUAL);
  }

  /** For a second go at shrinking. */
  Duration longer() {
    return forShrinking().multipliedBy(PATIENCE);
  }
}
