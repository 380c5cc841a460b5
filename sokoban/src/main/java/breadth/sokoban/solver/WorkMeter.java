package breadth.sokoban.solver;

import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.StoppedException;

/**
 * Counts the work done on a level, and holds it to the limits. The searches take turns by this
 * count and not by the clock, so a run can be repeated. A unit is roughly one position looked at.
 */
final class WorkMeter {
  private static final int WORK_BETWEEN_CHECKS = 64;
  private static final int STEPS_PER_UNIT = 256;

  private final Limits limits;
  private long work;
  private long nextCheck;
  private int steps;
  private long states;

  WorkMeter(Limits limits) {
    this.limits = limits;
  }

  /** Throws if the time is up or the solver is cancelled. */
  void spend(int units) {
    work += units;
    if (work >= nextCheck) {
      nextCheck = work + WORK_BETWEEN_CHECKS;
      limits.check(0);
    }
  }

  /** Counts the steps of an inner loop, which are far cheaper than positions. */
  void spendSteps(int count) {
    steps += count;
    spend(steps / STEPS_PER_UNIT);
    steps %= STEPS_PER_UNIT;
  }

  /** Throws if this is more memory than is allowed. */
  void require(long bytes) {
    limits.check(bytes);
  }

  /** Whether this much memory is allowed. Throws if another limit is reached. */
  boolean allows(long bytes) {
    try {
      require(bytes);
      return true;
    } catch (StoppedException e) {
      if (e.limit() != Limit.MEMORY) {
        throw e;
      }
      return false;
    }
  }

  void countState() {
    states++;
  }

  long work() {
    return work;
  }

  long states() {
    return states;
  }
}
