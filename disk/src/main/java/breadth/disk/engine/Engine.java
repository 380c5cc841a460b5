package breadth.disk.engine;

import breadth.disk.block.TaskMonitor;
import breadth.disk.step.Capacity;
import breadth.disk.step.LayerStep;
import breadth.search.PackedSearch;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Runs the tasks of one question, on threads or on a cluster. */
public interface Engine {
  /** Makes the engine for a question. */
  interface Factory {
    Engine start(PackedSearch<?> search, DiskBudget budget);
  }

  /** Work that may be sent to another machine, and may be done more than once. */
  interface Task<T> extends Serializable {
    List<T> run(int number, TaskMonitor monitor) throws IOException;
  }

  Capacity capacity();

  /** Runs the task for each number below the count, and joins their results in that order. */
  <T> List<T> run(int count, Task<T> task) throws IOException;

  LayerStep.Result advance(LayerStep step) throws IOException;

  /** Throws what a task threw, as it is: other JVM languages let a space throw anything. */
  @SuppressWarnings("unchecked")
  static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
