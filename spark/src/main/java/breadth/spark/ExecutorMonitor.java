package breadth.spark;

import breadth.disk.block.TaskMonitor;
import org.apache.spark.TaskContext;

/** The driver watches the limits, and cancels its job. A task need only notice that. */
final class ExecutorMonitor implements TaskMonitor {
  private final TaskContext task = TaskContext.get();

  @Override
  public void check() {
    task.killTaskIfInterrupted();
  }

  @Override
  public void writing(long bytes) {
    task.killTaskIfInterrupted();
  }
}
