package breadth.search;

import breadth.search.engine.Budget;

/** Holds one running search to its {@link Limits}, by throwing {@link StoppedException}. */
final class LimitsBudget implements Budget {
  /**
   * Measuring the tables and the heap is slower than the other checks, so it is done this rarely.
   */
  private static final int STATES_BETWEEN_MEMORY_CHECKS = 4096;

  private static final long MOST_SPARE_BYTES = 32 << 20;

  private final Limits limits;
  private Thread caller = Thread.currentThread();
  private final long startedAt;
  private long lowerBound;

  /** The size of the tables when they were last measured, or of one about to be made. */
  private long bytesNeeded;

  private long untilMemoryCheck = STATES_BETWEEN_MEMORY_CHECKS;

  LimitsBudget(Limits limits) {
    this(limits, limits.startedAt != null ? limits.startedAt : System.nanoTime());
  }

  private LimitsBudget(Limits limits, long startedAt) {
    this.limits = limits;
    this.startedAt = startedAt;
  }

  /**
   * The outcome of a search that threw. Whatever filled the heap must be out of reach by now. A
   * stop of the user's own inner search is theirs to catch.
   */
  <T> Outcome<T> outcomeOf(Throwable thrown) {
    StoppedException stop = thrown instanceof StoppedException e ? e : stop(Limit.MEMORY);
    if (!isStop(stop)) {
      throw stop;
    }
    return new Outcome.Stopped<>(stop.limit(), stop.lowerBound(), stop.bytesNeeded);
  }

  @Override
  public void resume() {
    caller = Thread.currentThread();
  }

  @Override
  public Budget forFollowUp() {
    LimitsBudget next =
        new LimitsBudget(limits.maxCost(Long.MAX_VALUE).maxStates(Long.MAX_VALUE), startedAt);
    next.bytesNeeded = bytesNeeded;
    return next;
  }

  @Override
  public long spareBytes() {
    return Math.min(
        MOST_SPARE_BYTES, Math.min(limits.bytes, Runtime.getRuntime().maxMemory()) / 16);
  }

  @Override
  public boolean allowsCost(long cost) {
    return cost <= limits.cost;
  }

  @Override
  public void beginLayer(long cost) {
    lowerBound = cost;
    if (!allowsCost(cost)) {
      throw stop(Limit.COST);
    }
  }

  @Override
  public long mostStates() {
    return limits.states;
  }

  @Override
  public void checkStates(long settled) {
    if (settled > limits.states) {
      throw stop(Limit.STATES);
    }
  }

  @Override
  public void checkClock() {
    if (caller.isInterrupted() || (limits.cancelled != null && limits.cancelled.getAsBoolean())) {
      throw stop(Limit.CANCELLED);
    }
    if (limits.timed() && System.nanoTime() - startedAt > limits.nanos) {
      throw stop(Limit.TIME);
    }
  }

  @Override
  public boolean dueForMemoryCheck(long states) {
    untilMemoryCheck -= states;
    if (untilMemoryCheck > 0) {
      return false;
    }
    untilMemoryCheck = STATES_BETWEEN_MEMORY_CHECKS;
    return true;
  }

  @Override
  public void checkMemory(long tableBytes) {
    reserve(tableBytes);
    if (heapIsFullerThan(0.9)) {
      // Much of that may be garbage. Stopping early spares other threads an OutOfMemoryError.
      System.gc();
      if (heapIsFullerThan(0.8)) {
        throw stop(Limit.MEMORY);
      }
    }
  }

  @Override
  public void reserve(long tableBytes) {
    bytesNeeded = Math.max(bytesNeeded, tableBytes);
    if (tableBytes > limits.bytes) {
      throw stop(Limit.MEMORY);
    }
  }

  @Override
  public RuntimeException outOfMemory() {
    return stop(Limit.MEMORY);
  }

  @Override
  public boolean isStop(Throwable thrown) {
    return thrown instanceof StoppedException stop && stop.source == this;
  }

  StoppedException stop(Limit limit) {
    return new StoppedException(limit, lowerBound, limit == Limit.MEMORY ? bytesNeeded : 0, this);
  }

  private static boolean heapIsFullerThan(double share) {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > share * (double) runtime.maxMemory();
  }
}
