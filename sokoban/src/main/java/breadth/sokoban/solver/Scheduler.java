package breadth.sokoban.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Shares one thread and one allowance of memory among tasks. */
final class Scheduler {
  private static final int WORK = 250;

  private static final class Entry {
    final Task task;
    final IntSupplier share;

    /** The work that it is owed. */
    double credit;

    Entry(Task task, IntSupplier share) {
      this.task = task;
      this.share = share;
    }

    long burden() {
      return task.bytes() / (1 + share.getAsInt());
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final WorkMeter meter;
  private final List<LowerBound> bounds;

  Scheduler(WorkMeter meter, List<LowerBound> bounds) {
    this.meter = meter;
    this.bounds = bounds;
  }

  /** A task's share of the work may change from turn to turn. While it is 0, the task waits. */
  void add(Task task, IntSupplier share) {
    entries.add(new Entry(task, share));
  }

  void remove(Task task) {
    entries.removeIf(entry -> entry.task == task);
  }

  /** What came of a turn, and the memory that is held after it. */
  record Turn(Task task, boolean isFinished, long bytes) {}

  /** Gives a turn to the task that is owed most. Null if none can go on. */
  @Nullable Turn take() {
    makeRoom();
    Entry next = null;
    int shares = 0;
    for (Entry entry : entries) {
      int share = entry.share.getAsInt();
      shares += share;
      next = share > 0 && (next == null || entry.credit > next.credit) ? entry : next;
    }
    if (next == null) {
      return null;
    }
    long before = meter.work();
    boolean isFinished = !next.task.advance(WORK);
    double work = (double) (meter.work() - before);
    for (Entry entry : entries) {
      entry.credit += work * entry.share.getAsInt() / shares;
    }
    next.credit -= work;
    if (isFinished) {
      entries.remove(next);
    }
    return new Turn(next.task, isFinished, bytes());
  }

  private long bytes() {
    long bytes = 0;
    for (LowerBound bound : bounds) {
      bytes += bound.bytes();
    }
    for (Entry entry : entries) {
      bytes += entry.task.bytes();
    }
    return bytes;
  }

  /** Gives up the tasks that hold most for their share, until the rest fit. */
  private void makeRoom() {
    while (!entries.isEmpty() && !meter.allows(bytes())) {
      entries.remove(Collections.max(entries, Comparator.comparingLong(Entry::burden)));
    }
  }
}
