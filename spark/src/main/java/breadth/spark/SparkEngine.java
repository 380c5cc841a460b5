package breadth.spark;

import breadth.disk.engine.Engine;
import breadth.disk.folder.LayerPart;
import breadth.disk.step.Capacity;
import breadth.disk.step.LayerStep;
import breadth.search.Limit;
import breadth.search.PackedSearch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.HashPartitioner;
import org.apache.spark.JavaFutureActionWrapper;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.AsyncRDDActions;
import org.apache.spark.scheduler.Schedulable;
import org.apache.spark.scheduler.TaskSetManager;
import org.apache.spark.util.CollectionAccumulator;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Runs tasks as Spark jobs. A layer is one shuffle of compressed runs, from files to files. Those
 * files are the checkpoint, so no lineage reaches back past the layer in hand.
 */
final class SparkEngine implements Engine {
  private static final long USUAL_BYTES_PER_TASK = 64 << 20;
  private static final long MILLIS_BETWEEN_CHECKS = 50;

  /** A task that is stuck in the user's code must not hold the caller for ever. */
  private static final Duration MOST_WAIT_FOR_TASKS = Duration.ofMinutes(1);

  private final JavaSparkContext context;
  private final PackedSearch<?> search;

  SparkEngine(JavaSparkContext context, PackedSearch<?> search) {
    this.context = context;
    this.search = search;
    requireSerializable(search.space(), "space", "LongSpace");
  }

  /** It is asked anew for each layer, since executors come and go. */
  @Override
  public Capacity capacity() {
    long bytes = search.maxBytes() == Long.MAX_VALUE ? USUAL_BYTES_PER_TASK : search.maxBytes();
    return new Capacity(context.defaultParallelism(), bytes, true);
  }

  @Override
  public <T> List<T> run(int count, Task<T> task) throws IOException {
    // Besides the space, a goal test is all that a task can hold of the user's.
    requireSerializable(task, "goal test", "Predicate<Long>");
    return count == 0
        ? List.of()
        : collect(numbers(count).flatMap(k -> task.run(k, new ExecutorMonitor()).iterator()));
  }

  @Override
  public LayerStep.Result advance(LayerStep step) throws IOException {
    CollectionAccumulator<Tuple2<Integer, Long>> checksums = context.sc().collectionAccumulator();
    JavaRDD<LayerPart> parts =
        numbers(step.frontier().size())
            .flatMapToPair(
                part -> new Runs(step, part, sum -> checksums.add(new Tuple2<>(part, sum))))
            .partitionBy(new HashPartitioner(step.partitions().count()))
            .values()
            .mapPartitionsWithIndex(
                (k, runs) -> step.merge(k, streams(runs), new ExecutorMonitor()).iterator(), false);
    try {
      List<LayerPart> layer = collect(parts);
      // A task that was run twice reports twice.
      return new LayerStep.Result(
          layer, checksums.value().stream().distinct().mapToLong(Tuple2::_2).sum());
    } finally {
      parts.rdd().cleanShuffleDependencies(true);
    }
  }

  private static Iterator<InputStream> streams(Iterator<byte[]> runs) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return runs.hasNext();
      }

      @Override
      public InputStream next() {
        return new ByteArrayInputStream(runs.next());
      }
    };
  }

  private JavaRDD<Integer> numbers(int count) {
    return context.parallelize(IntStream.range(0, count).boxed().toList(), count);
  }

  /** Waits for a job, and cancels it at a limit. A task's own exception is thrown as it is. */
  private <T> List<T> collect(JavaRDD<T> results) {
    FutureAction<Seq<T>> action =
        new AsyncRDDActions<>(results.rdd(), results.classTag()).collectAsync();
    JavaFutureAction<List<T>> job =
        new JavaFutureActionWrapper<>(action, CollectionConverters::asJava);
    try {
      while (true) {
        search.checkClock();
        try {
          return new ArrayList<>(job.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
          // It is still running.
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw search.stop(Limit.CANCELLED);
    } catch (ExecutionException e) {
      Throwable cause = e;
      while (cause.getCause() != null
          && (cause instanceof ExecutionException || cause instanceof SparkException)) {
        cause = cause.getCause();
      }
      throw Engine.rethrow(cause);
    } finally {
      job.cancel(true);
      awaitTasks(action);
    }
  }

  /**
   * A job that fails or is cancelled ends before its tasks do. One of them could write its files
   * after the others have been deleted, so this waits for them all.
   */
  private void awaitTasks(FutureAction<?> job) {
    Schedulable all = context.sc().taskScheduler().rootPool();
    long deadline = System.nanoTime() + MOST_WAIT_FOR_TASKS.toNanos();
    boolean interrupted = Thread.interrupted();
    while ((!job.isCompleted() || hasTasks(all, job)) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
      interrupted |= Thread.interrupted();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Spark's public status lags behind, so this asks the scheduler, where a job is a priority. */
  private static boolean hasTasks(Schedulable queued, FutureAction<?> job) {
    return queued instanceof TaskSetManager tasks
        ? job.jobIds().contains(tasks.priority())
        : queued.schedulableQueue().stream().anyMatch(inner -> hasTasks(inner, job));
  }

  private static void requireSerializable(Object value, String what, String type) {
    try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
      out.writeObject(value);
    } catch (IOException e) {
      String culprit =
          e.getMessage() + (e instanceof NotSerializableException ? " is not Serializable" : "");
      throw new IllegalArgumentException(
          ("the %s cannot be sent to the executors: %s. Add \"implements Serializable\" to its"
               + " class, or cast a lambda, as in (%s & Serializable). Whatever it holds or"
               + " captures must be Serializable too; a lambda that uses a field captures its whole"
               + " object")
              .formatted(what, culprit, type),
          e);
    }
  }
}
