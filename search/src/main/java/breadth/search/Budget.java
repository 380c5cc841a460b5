package breadth.search;

import java.util.function.Function;

/** Holds one running search to its {@link Limits}, by throwing {@link StoppedException}. */
final class Budget {
  /**
   * Measuring the tables and the heap is slower than the other checks, so it is done this rarely.
   */
  private static final int STATES_BETWEEN_MEMORY_CHECKS = 4096;

  private final Limits limits;
  private Thread caller = Thread.currentThread();
  private final long startedAt;
  private long lowerBound;
  private long untilMemoryCheck = STATES_BETWEEN_MEMORY_CHECKS;

  Budget(Limits limits) {
    this.limits = limits;
    if (limits.startedAt != null) {
      startedAt = limits.startedAt;
    } else {
      startedAt = limits.timed() ? System.nanoTime() : 0;
    }
  }

  /** Runs a search. Whatever fills the heap is out of reach by the time that is reported. */
  <T> Outcome<T> run(Function<Budget, Outcome<T>> search) {
    try {
      return search.apply(this);
    } catch (StoppedException e) {
      if (e.source != this) {
        throw e;
      }
      return new Outcome.Stopped<>(e.limit(), lowerBound);
    } catch (OutOfMemoryError e) {
      return new Outcome.Stopped<>(Limit.MEMORY, lowerBound);
    }
  }

  /** Notes which thread is asking: a frontier, or a finished search, may be handed to another. */
  void resume() {
    caller = Thread.currentThread();
  }

  /** Notes that everything cheaper than this has been ruled out. */
  void beginLayer(long cost) {
    lowerBound = cost;
    if (cost > limits.cost) {
      throw stop(Limit.COST);
    }
  }

  void checkStates(long settled) {
    if (settled > limits.states) {
      throw stop(Limit.STATES);
    }
  }

  /** Safe to call from any of the search's threads. */
  void checkClock() {
    if (caller.isInterrupted() || (limits.cancelled != null && limits.cancelled.getAsBoolean())) {
      throw stop(Limit.CANCELLED);
    }
    if (limits.timed() && System.nanoTime() - startedAt > limits.nanos) {
      throw stop(Limit.TIME);
    }
  }

  /** Whether, after this many more states, it is time for {@link #checkMemory}. */
  boolean dueForMemoryCheck(long states) {
    untilMemoryCheck -= states;
    if (untilMemoryCheck > 0) {
      return false;
    }
    untilMemoryCheck = STATES_BETWEEN_MEMORY_CHECKS;
    return true;
  }

  void checkMemory(long tableBytes) {
    checkAllowance(tableBytes);
    if (heapIsFullerThan(0.9)) {
      // Much of that may be garbage. Stopping early spares other threads an OutOfMemoryError.
      System.gc();
      if (heapIsFullerThan(0.8)) {
        throw stop(Limit.MEMORY);
      }
    }
  }

  void checkAllowance(long tableBytes) {
    if (tableBytes > limits.bytes) {
      throw stop(Limit.MEMORY);
    }
  }

  StoppedException stop(Limit limit) {
    return new StoppedException(limit, lowerBound, this);
  }

  private static boolean heapIsFullerThan(double share) {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > share * (double) runtime.maxMemory();
  }
}
