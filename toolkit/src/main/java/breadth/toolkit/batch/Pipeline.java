package breadth.toolkit.batch;

import breadth.puzzle.override.Incumbent;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Solves a file's boards on several threads, and delivers them in order on the caller's. The
 * workers take turns to read, so each solves a board that is already in its cache.
 */
public final class Pipeline {
  /** What is done with each board. */
  public interface Work {
    /**
     * Runs on any thread, and returns what to do on the caller's when the board's turn comes.
     *
     * @param incumbent for the search to keep what it has so far
     */
    Runnable solve(int number, Game<?, ?> game, Incumbent incumbent);

    /** Runs on the caller's thread, in the level's turn. */
    void refuse(int number, InvalidLevel fault);
  }

  /** Is told, on the caller's thread, how the work is going, and may cancel it. */
  public interface Listener {
    /** How many boards are to come, or 0 if that is not known. */
    void expect(int boards);

    /** The next board is not ready yet. */
    void waiting();

    /** The next board has been searched for this long. */
    void searching(int number, Incumbent incumbent, long nanos);

    /** A board is about to be delivered. */
    void delivering();

    void ended();

    /** Whether to stop the searches, and begin no more. */
    boolean isCancelled();
  }

  /** Bounds the boards in memory, however far the readers could run ahead of a slow one. */
  private static final int MOST_CELLS_IN_FLIGHT = 32 << 20;

  private static final int CELLS_PER_BOARD = 4096;

  /** A pause this long lets quick answers gather into one write, and nobody can see it. */
  private static final long GATHERING_NANOS = 1_000_000;

  private static final long TICK_MILLIS = 100;

  private final Selection<Game<?, ?>> boards;
  private final Work work;
  private final Listener listener;
  private final List<Thread> workers = new ArrayList<>();
  private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_CELLS_IN_FLIGHT);
  private volatile boolean ended;

  private Pipeline(Selection<Game<?, ?>> boards, Work work, Listener listener) {
    this.listener = listener;
    this.boards = boards;
    this.work = work;
  }

  /**
   * Delivers every board, or once cancelled those that have begun. A failure to read or solve is
   * thrown in its turn.
   */
  public static void run(Selection<Game<?, ?>> boards, Work work, int threads, Listener listener) {
    listener.expect(boards.count().orElse(0));
    Pipeline pipeline = new Pipeline(boards, work, listener);
    for (int k = 0; k < threads; k++) {
      Thread worker = new Thread(pipeline::solveInTurn, "breadth-solver-" + k);
      // One may be waiting for input that no longer matters.
      worker.setDaemon(true);
      worker.start();
      pipeline.workers.add(worker);
    }
    try {
      pipeline.deliver();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UncheckedIOException("interrupted", new InterruptedIOException());
    } finally {
      listener.ended();
      pipeline.ended = true;
      pipeline.room.release(MOST_CELLS_IN_FLIGHT);
    }
  }

  private void deliver() throws InterruptedException {
    for (Job job = nextDone(); job != null; job = nextDone()) {
      if (job.failure instanceof RuntimeException thrown) {
        throw thrown;
      } else if (job.failure instanceof Error thrown) {
        throw thrown;
      }
      if (job.delivery == null) {
        return;
      }
      listener.delivering();
      job.delivery.run();
      room.release(job.weight);
    }
  }

  /** Waits for the next job. Null if the work was cancelled before its search began. */
  private @Nullable Job nextDone() throws InterruptedException {
    Job job = jobs.peek();
    if (job == null || job.done.getCount() > 0) {
      listener.waiting();
      LockSupport.parkNanos(GATHERING_NANOS);
    }
    job = null;
    while (true) {
      boolean isCancelled = stopIfCancelled();
      if (job == null) {
        job = jobs.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
      }
      if (job != null && job.done.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        return job;
      }
      if (job != null && job.hasBegun) {
        listener.searching(job.number, job.incumbent, System.nanoTime() - job.startedAt);
      } else if (isCancelled) {
        return null;
      }
    }
  }

  /** A search stops when its thread is interrupted. */
  private boolean stopIfCancelled() {
    if (!listener.isCancelled()) {
      return false;
    }
    ended = true;
    workers.forEach(Thread::interrupt);
    return true;
  }

  private void solveInTurn() {
    while (!ended) {
      Job job = new Job();
      try {
        Game<?, ?> game = take(job);
        if (game != null) {
          job.startedAt = System.nanoTime();
          job.hasBegun = true;
          job.delivery = work.solve(job.number, game, job.incumbent);
        }
      } catch (RuntimeException | Error thrown) {
        job.failure = thrown;
      }
      job.done.countDown();
    }
  }

  /** Null if there is nothing to solve: the level is invalid, or the boards have ended. */
  private synchronized @Nullable Game<?, ?> take(Job job) {
    if (ended) {
      return null;
    }
    jobs.add(job);
    Game<?, ?> game = null;
    try {
      game = boards.next();
    } catch (InvalidLevel fault) {
      job.delivery = () -> work.refuse(job.number, fault);
    } finally {
      if (game == null && job.delivery == null) {
        ended = true;
      }
    }
    job.number = boards.number();
    if (game != null) {
      job.weight =
          (int) Math.min(MOST_CELLS_IN_FLIGHT, game.parsedInput().size() + CELLS_PER_BOARD);
      room.acquireUninterruptibly(job.weight);
    }
    return game;
  }

  /** A place in the order of delivery. One with neither a delivery nor a failure is the end. */
  private static final class Job {
    final CountDownLatch done = new CountDownLatch(1);
    final Incumbent incumbent = new Incumbent();
    int number;
    int weight;
    long startedAt;
    volatile boolean hasBegun;
    @Nullable Runnable delivery;
    @Nullable Throwable failure;
  }
}
