package breadth.judge.stress;

import java.time.Duration;

/** A length of time that starts to pass when this is made. */
final class Deadline {
  private final long began = System.nanoTime();
  private final Duration allowed;

  Deadline(Duration allowed) {
    this.allowed = allowed;
  }

  /** The share that has gone: 1 or more when time is up. */
  double used() {
    return (double) (System.nanoTime() - began) / allowed.toNanos();
  }
}
