package breadth.disk.engine;

import breadth.disk.block.TaskMonitor;
import breadth.search.Limit;
import breadth.search.PackedSearch;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the bytes in a work folder before they are written, and holds a search to its limits. */
public final class DiskBudget implements TaskMonitor {
  private final PackedSearch<?> search;
  private final long most;
  private final AtomicLong used = new AtomicLong();

  public DiskBudget(PackedSearch<?> search, long most) {
    this.search = search;
    this.most = most;
  }

  @Override
  public void check() {
    search.checkClock();
  }

  @Override
  public void writing(long bytes) {
    search.checkClock();
    if (used.addAndGet(bytes) > most) {
      throw search.stop(Limit.DISK);
    }
  }

  public void freed(long bytes) {
    used.addAndGet(-bytes);
  }

  /** Between layers, when no task is writing. */
  public void set(long bytes) {
    used.set(bytes);
  }
}
