package breadth.cli.solve;

import breadth.cli.shell.Failure;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does a stream of jobs on several threads, and delivers them in order on the caller's. The workers
 * take turns to read, so each solves a board that is already in its cache.
 */
final class Pipeline {
  /**
   * One board's work.
   *
   * @param solve runs on any thread, and returns what to do on the caller's when its turn comes
   */
  record Job(int cells, Supplier<Runnable> solve) {}

  /** Gives the jobs in order, and then null. One thread calls it at a time. */
  interface Jobs {
    @Nullable Job next();
  }

  /** Bounds the boards in memory, however far the readers could run ahead of a slow one. */
  private static final int MOST_CELLS_IN_FLIGHT = 32 << 20;

  private static final int CELLS_PER_JOB = 4096;

  /** A pause this long lets quick answers gather into one write, and nobody can see it. */
  private static final long GATHERING_NANOS = 1_000_000;

  private final Jobs jobs;
  private final BlockingQueue<Ticket> tickets = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_CELLS_IN_FLIGHT);
  private volatile boolean ended;

  private Pipeline(Jobs jobs) {
    this.jobs = jobs;
  }

  /**
   * Delivers every job. A failure to read or solve is thrown in its turn.
   *
   * @param beforeWaiting runs whenever the next job is not ready
   */
  static void run(Jobs jobs, int threads, Runnable beforeWaiting) {
    Pipeline pipeline = new Pipeline(jobs);
    for (int k = 0; k < threads; k++) {
      Thread worker = new Thread(pipeline::work, "breadth-solver-" + k);
      // One may be waiting for input that no longer matters.
      worker.setDaemon(true);
      worker.start();
    }
    try {
      pipeline.deliver(beforeWaiting);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failure.because("interrupted");
    } finally {
      pipeline.ended = true;
      pipeline.room.release(MOST_CELLS_IN_FLIGHT);
    }
  }

  private void deliver(Runnable beforeWaiting) throws InterruptedException {
    while (true) {
      Ticket ticket = tickets.peek();
      if (ticket == null || ticket.done.getCount() > 0) {
        beforeWaiting.run();
        LockSupport.parkNanos(GATHERING_NANOS);
      }
      ticket = tickets.take();
      ticket.done.await();
      if (ticket.failure != null) {
        throw Failure.of(ticket.failure);
      }
      if (ticket.delivery == null) {
        return;
      }
      ticket.delivery.run();
      room.release(ticket.weight);
    }
  }

  private void work() {
    while (!ended) {
      Ticket ticket = new Ticket();
      try {
        Job job = take(ticket);
        if (job != null) {
          ticket.delivery = job.solve().get();
        }
      } catch (RuntimeException | Error thrown) {
        ticket.failure = thrown;
      }
      ticket.done.countDown();
    }
  }

  private synchronized @Nullable Job take(Ticket ticket) {
    if (ended) {
      return null;
    }
    tickets.add(ticket);
    Job job = null;
    try {
      job = jobs.next();
    } finally {
      if (job == null) {
        ended = true;
      }
    }
    if (job != null) {
      ticket.weight = Math.min(MOST_CELLS_IN_FLIGHT, job.cells() + CELLS_PER_JOB);
      room.acquireUninterruptibly(ticket.weight);
    }
    return job;
  }

  /** A place in the order of delivery. One with neither a delivery nor a failure is the end. */
  private static final class Ticket {
    final CountDownLatch done = new CountDownLatch(1);
    int weight;
    @Nullable Runnable delivery;
    @Nullable Throwable failure;
  }
}
