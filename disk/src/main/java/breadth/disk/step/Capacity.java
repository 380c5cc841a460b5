package breadth.disk.step;

import java.io.Serializable;

/**
 * What an engine can do at once.
 *
 * @param tasks how many tasks
 * @param bytesPerTask about how much memory each may use
 * @param mergesInMemory whether a partition's runs must all fit in that memory
 */
public record Capacity(int tasks, long bytesPerTask, boolean mergesInMemory)
    implements Serializable {
  /** Enough that no core waits long for the last task. */
  private static final int PARTITIONS_PER_TASK = 8;

  /** Less than this is done before a file could be made. */
  private static final int LEAST_WORDS_PER_PARTITION = 1 << 17;

  private static final int MOST_SORTED_WORDS = 1 << 22;
  private static final long LEAST_SEGMENT = 1 << 16;
  private static final long MOST_SEGMENT = 1 << 27;

  /** About what a run takes while it is merged: a block, and its keys. */
  private static final int BYTES_PER_RUN = 1 << 16;

  /** Enough to merge two runs. */
  private static final long LEAST_BYTES = 2 * BYTES_PER_RUN;

  public Capacity {
    bytesPerTask = Math.max(LEAST_BYTES, bytesPerTask);
  }

  /** How many runs a task can merge at once. */
  public int mostRuns() {
    return (int) Math.min(Integer.MAX_VALUE, bytesPerTask / BYTES_PER_RUN);
  }

  /** How many ranges to merge this many longs in. */
  int partitions(double words) {
    double forBalance = Math.min(PARTITIONS_PER_TASK * tasks, words / LEAST_WORDS_PER_PARTITION);
    double forMemory = mergesInMemory ? words * Long.BYTES / (double) bytesPerTask : 0;
    return (int) Math.max(1, Math.ceil(Math.max(forBalance, forMemory)));
  }

  /**
   * How many indices a bitmap is for: a power of two that takes at most a quarter of a task's
   * memory.
   */
  long segment(long size) {
    long forBalance = Math.max(LEAST_SEGMENT, size / PARTITIONS_PER_TASK / tasks);
    return Long.highestOneBit(
        Math.min(Math.min(forBalance, MOST_SEGMENT), bytesPerTask / 4 * Byte.SIZE));
  }

  /** How many longs to sort at once. Sorting needs as many again, and the bitmap the rest. */
  int sortedWords() {
    return (int) Math.min(MOST_SORTED_WORDS, bytesPerTask * 3 / 8 / Long.BYTES);
  }
}
