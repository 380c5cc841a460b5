package breadth.search.engine;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that do one job together, the caller's among them. They start when first needed and have
 * ended when {@link #close} returns, so a search owns no thread between layers. Waiting allocates
 * nothing, unlike the JDK's barriers, so a full heap cannot kill a thread that the others wait for.
 */
public final class Workers implements AutoCloseable {
  private final @Nullable Thread[] helpers;
  private final Budget budget;
  private final AtomicInteger working = new AtomicInteger();
  private Thread caller = Thread.currentThread();
  private IntConsumer job = worker -> {};
  private volatile long round;
  private volatile boolean closed = true;
  private volatile @Nullable Throwable failure;

  public Workers(int size, Budget budget) {
    this.budget = budget;
    helpers = new Thread[size - 1];
  }

  /** Runs the job once for each worker's number, waits for all, and rethrows a failure. */
  public void run(IntConsumer job) {
    if (closed) {
      start();
    }
    this.job = job;
    working.set(helpers.length + 1);
    beginRound(round + 1);
    work(0);
    while (working.get() > 0) {
      LockSupport.park();
    }
    Throwable thrown = failure;
    if (thrown != null) {
      throw Workers.<RuntimeException>rethrow(thrown);
    }
  }

  private void start() {
    closed = false;
    caller = Thread.currentThread();
    long done = round;
    for (int k = 0; k < helpers.length; k++) {
      int worker = k + 1;
      Thread helper = new Thread(() -> serve(worker, done), "breadth-search-" + worker);
      helpers[k] = helper;
      helper.start();
    }
  }

  private void beginRound(long number) {
    round = number;
    for (Thread helper : helpers) {
      LockSupport.unpark(helper);
    }
  }

  private void serve(int worker, long firstDone) {
    for (long done = firstDone; ; done++) {
      while (round == done) {
        LockSupport.park();
      }
      if (closed) {
        return;
      }
      work(worker);
      LockSupport.unpark(caller);
    }
  }

  private void work(int worker) {
    try {
      job.accept(worker);
    } catch (Throwable thrown) {
      // The user's own exception matters more than a limit that was reached meanwhile.
      synchronized (this) {
        if (failure == null || budget.isStop(failure)) {
          failure = thrown;
        }
      }
    }
    working.decrementAndGet();
  }

  /** Throws even a checked exception as it is: other JVM languages let a space throw one. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    beginRound(round + 1);
    boolean interrupted = Thread.interrupted();
    for (Thread helper : helpers) {
      while (helper != null && helper.isAlive()) {
        try {
          helper.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
