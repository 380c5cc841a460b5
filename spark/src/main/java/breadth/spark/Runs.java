package breadth.spark;

import breadth.disk.engine.Engine;
import breadth.disk.step.Expansion;
import breadth.disk.step.LayerStep;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/**
 * The runs of successors of one part, each with its partition. They are made only as Spark takes
 * them, so a task never holds them all.
 */
final class Runs implements Iterator<Tuple2<Integer, byte[]>> {
  private final Queue<Tuple2<Integer, byte[]>> ready = new ArrayDeque<>();
  private final Expansion expansion;
  private final LongConsumer takesChecksum;
  private boolean isExpanded;

  Runs(LayerStep step, int part, LongConsumer takesChecksum) {
    this.takesChecksum = takesChecksum;
    expansion = step.expand(part, this::open, new ExecutorMonitor());
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> close());
  }

  private OutputStream open(int partition) {
    return new ByteArrayOutputStream() {
      @Override
      public void close() {
        ready.add(new Tuple2<>(partition, toByteArray()));
      }
    };
  }

  @Override
  public boolean hasNext() {
    try {
      while (ready.isEmpty() && !isExpanded) {
        isExpanded = !expansion.advance();
        if (isExpanded) {
          takesChecksum.accept(expansion.checksum());
        }
      }
      return !ready.isEmpty();
    } catch (IOException e) {
      throw Engine.rethrow(e);
    }
  }

  @Override
  public Tuple2<Integer, byte[]> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }

  private void close() {
    try {
      expansion.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
