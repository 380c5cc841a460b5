package breadth.cli.stress;

import java.time.Duration;

/** An allowance of time, running from when it is made. */
final class Stopwatch {
  private final long began = System.nanoTime();
  private final Duration allowed;

  Stopwatch(Duration allowed) {
    this.allowed = allowed;
  }

  /** The share that has gone: 1 or more when time is up. */
  double used() {
    return (double) (System.nanoTime() - began) / allowed.toNanos();
  }
}
