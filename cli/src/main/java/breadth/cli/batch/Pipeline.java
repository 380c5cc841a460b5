package breadth.cli.batch;

import breadth.cli.shell.Failure;
import breadth.cli.shell.Selection;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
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
  /** What a command does with each board. */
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

  /** Bounds the boards in memory, however far the readers could run ahead of a slow one. */
  private static final int MOST_CELLS_IN_FLIGHT = 32 << 20;

  private static final int CELLS_PER_BOARD = 4096;

  /** A pause this long lets quick answers gather into one write, and nobody can see it. */
  private static final long GATHERING_NANOS = 1_000_000;

  private static final long TICK_MILLIS = 100;

  private final Selection<Game<?, ?>> boards;
  private final Work work;
  private final Monitor monitor;
  private final List<Thread> workers = new ArrayList<>();
  private final BlockingQueue<Ticket> tickets = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_CELLS_IN_FLIGHT);
  private volatile boolean ended;

  private Pipeline(Selection<Game<?, ?>> boards, Work work, Monitor monitor) {
    this.monitor = monitor;
    this.boards = boards;
    this.work = work;
  }

  /**
   * Delivers every board, or after Ctrl-C those that have begun. A failure to read or solve is
   * thrown in its turn.
   */
  public static void run(Selection<Game<?, ?>> boards, Work work, int threads, Monitor monitor) {
    monitor.expect(boards.count().orElse(0));
    Pipeline pipeline = new Pipeline(boards, work, monitor);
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

  /** Waits for the next ticket. Null if Ctrl-C has come before its search began. */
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
      if (ticket != null && ticket.hasBegun) {
        monitor.showSearch(ticket.number, ticket.incumbent, System.nanoTime() - ticket.startedAt);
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

  private void solveInTurn() {
    while (!ended) {
      Ticket ticket = new Ticket();
      try {
        Game<?, ?> game = take(ticket);
        if (game != null) {
          ticket.startedAt = System.nanoTime();
          ticket.hasBegun = true;
          ticket.delivery = work.solve(ticket.number, game, ticket.incumbent);
        }
      } catch (RuntimeException | Error thrown) {
        ticket.failure = thrown;
      }
      ticket.done.countDown();
    }
  }

  /** Null if there is nothing to solve: the level is invalid, or the boards have ended. */
  private synchronized @Nullable Game<?, ?> take(Ticket ticket) {
    if (ended) {
      return null;
    }
    tickets.add(ticket);
    Game<?, ?> game = null;
    try {
      game = boards.next();
    } catch (InvalidLevel fault) {
      ticket.delivery = () -> work.refuse(ticket.number, fault);
    } finally {
      if (game == null && ticket.delivery == null) {
        ended = true;
      }
    }
    ticket.number = boards.number();
    if (game != null) {
      ticket.weight =
          (int) Math.min(MOST_CELLS_IN_FLIGHT, game.parsedInput().size() + CELLS_PER_BOARD);
      room.acquireUninterruptibly(ticket.weight);
    }
    return game;
  }

  /** A place in the order of delivery. One with neither a delivery nor a failure is the end. */
  private static final class Ticket {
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
