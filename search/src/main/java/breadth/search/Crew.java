package breadth.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that do one job together, the caller's among them. They start when first needed and have
 * ended when {@link #close} returns, so a search owns no thread between layers.
 */
final class Crew implements AutoCloseable {
  private final int size;
  private final List<Thread> helpers = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private Phaser gate = new Phaser();
  private IntConsumer job = member -> {};

  Crew(int size) {
    this.size = size;
  }

  /** Runs the job once for each member's number, waits for all, and rethrows the first failure. */
  void run(IntConsumer job) {
    if (helpers.isEmpty()) {
      start();
    }
    this.job = job;
    gate.arriveAndAwaitAdvance();
    work(0);
    Throwable thrown = failure.getAndSet(null);
    if (thrown != null) {
      throw Crew.<RuntimeException>rethrow(thrown);
    }
  }

  private void start() {
    gate = new Phaser(size);
    for (int k = 1; k < size; k++) {
      int member = k;
      Thread helper = new Thread(() -> serve(member), "breadth-search-" + member);
      helpers.add(helper);
      helper.start();
    }
  }

  private void serve(int member) {
    while (gate.arriveAndAwaitAdvance() >= 0) {
      work(member);
    }
  }

  private void work(int member) {
    try {
      job.accept(member);
    } catch (Throwable thrown) {
      failure.compareAndSet(null, thrown);
    }
    gate.arriveAndAwaitAdvance();
  }

  /** Throws even a checked exception as it is: other JVM languages let a space throw one. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Override
  public void close() {
    gate.forceTermination();
    boolean interrupted = false;
    for (Thread helper : helpers) {
      while (helper.isAlive()) {
        try {
          helper.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    helpers.clear();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
