package breadth.cli.batch;

import breadth.cli.shell.Failure;
import breadth.puzzle.override.Incumbent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does a stream of jobs on several threads, and delivers them in order on the caller's. The workers
 * take turns to read, so each solves a board that is already in its cache.
 */
public final class Pipeline {
  /**
   * One board's work.
   *
   * @param number its place in its file
   * @param incumbent what its search has so far
   * @param solve runs on any thread, and returns what to do on the caller's when its turn comes
   */
  public record Job(int number, int cells, Incumbent incumbent, Supplier<Runnable> solve) {
    /** One with nothing to work out. */
    public static Job of(int number, Runnable delivery) {
      return new Job(number, 0, new Incumbent(), () -> delivery);
    }
  }

  /** Gives the jobs in order, and then null. One thread calls it at a time. */
  public interface Jobs {
    @Nullable Job next();
  }

  /** Bounds the boards in memory, however far the readers could run ahead of a slow one. */
  private static final int MOST_CELLS_IN_FLIGHT = 32 << 20;

  private static final int CELLS_PER_JOB = 4096;

  /** A pause this long lets quick answers gather into one write, and nobody can see it. */
  private static final long GATHERING_NANOS = 1_000_000;

  private static final long TICK_MILLIS = 100;

  private final Jobs jobs;
  private final Monitor monitor;
  private final List<Thread> workers = new ArrayList<>();
  private final BlockingQueue<Ticket> tickets = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_CELLS_IN_FLIGHT);
  private volatile boolean ended;

  private Pipeline(Jobs jobs, Monitor monitor) {
    this.monitor = monitor;
    this.jobs = jobs;
  }

  /**
   * Delivers every job, or after Ctrl-C those that have begun. A failure to read or solve is thrown
   * in its turn.
   */
  public static void run(Jobs jobs, int threads, Monitor monitor) {
    Pipeline pipeline = new Pipeline(jobs, monitor);
    for (int k = 0; k < threads; k++) {
      Thread worker = new Thread(pipeline::work, "breadth-solver-" + k);
      // One may be waiting for input that no longer matters.
      worker.setDaemon(true);
      worker.start();
      pipeline.workers.add(worker);
    }
    try {
      pipeline.deliver();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failure.because("interrupted");
    } finally {
      monitor.clear();
      pipeline.ended = true;
      pipeline.room.release(MOST_CELLS_IN_FLIGHT);
    }
  }

  private void deliver() throws InterruptedException {
    for (Ticket ticket = nextDone(); ticket != null; ticket = nextDone()) {
      if (ticket.failure != null) {
        throw Failure.of(ticket.failure);
      }
      if (ticket.delivery == null) {
        return;
      }
      monitor.countDelivery();
      ticket.delivery.run();
      room.release(ticket.weight);
    }
  }

  /** Waits for the next ticket. Null if Ctrl-C has come before its job began. */
  private @Nullable Ticket nextDone() throws InterruptedException {
    Ticket ticket = tickets.peek();
    if (ticket == null || ticket.done.getCount() > 0) {
      monitor.showCount();
      LockSupport.parkNanos(GATHERING_NANOS);
    }
    ticket = null;
    while (true) {
      boolean isCancelled = stopIfCancelled();
      if (ticket == null) {
        ticket = tickets.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
      }
      if (ticket != null && ticket.done.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        return ticket;
      }
      Job job = ticket == null ? null : ticket.job;
      if (ticket != null && job != null) {
        monitor.showSearch(job.number(), job.incumbent(), System.nanoTime() - ticket.startedAt);
      } else if (isCancelled) {
        return null;
      }
    }
  }

  /** A search stops when its thread is interrupted. */
  private boolean stopIfCancelled() {
    if (!monitor.isCancelled()) {
      return false;
    }
    ended = true;
    workers.forEach(Thread::interrupt);
    return true;
  }

  private void work() {
    while (!ended) {
      Ticket ticket = new Ticket();
      try {
        Job job = take(ticket);
        if (job != null) {
          ticket.startedAt = System.nanoTime();
          ticket.job = job;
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
    long startedAt;
    volatile @Nullable Job job;
    @Nullable Runnable delivery;
    @Nullable Throwable failure;
  }
}
