package breadth.toolkit.trial;

import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.RulesFault;
import breadth.toolkit.rules.Trust;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * Runs a {@link PuzzleTrial} so that it leaves no trace. It has copies of the puzzle's classes to
 * itself, what they print is dropped, and rules that never return on some board are left behind.
 */
public final class TrialThread {
  /** Of the trial's own time, so that a busy machine tries as many boards as an idle one. */
  private static final double ALLOWED_NANOS = 0.6e9;

  /** Rules that have taken this many times as long are stuck. */
  private static final double STUCK = 1.5;

  private static final int POLL_MILLIS = 20;
  private static final int MOST_POLLS = 1000;

  private TrialThread() {}

  /**
   * How far a puzzle can be trusted.
   *
   * @param loader defines some classes anew, and gives each by its name
   * @throws RulesFault if it breaks its contract on a small board
   */
  public static Trust run(
      String puzzle,
      Map<String, byte[]> classes,
      Function<Map<String, byte[]>, Function<String, Class<?>>> loader) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    AtomicLong nanosAsleep = new AtomicLong();
    FutureTask<Trust> trial =
        new FutureTask<>(
            () -> {
              Map<String, byte[]> reversed = new HashMap<>(classes);
              reversed.replaceAll((name, code) -> ReversedOrder.rewrite(code));
              Function<String, Class<?>> first = loader.apply(classes);
              Problem problem = Problem.of(first.apply(puzzle), Trust.TRIED);
              List<Class<?>> all = classes.keySet().stream().map(first).toList();
              return new PuzzleTrial(
                      problem,
                      () -> Problem.of(loader.apply(reversed).apply(puzzle), Trust.TRIED),
                      new SharedData(problem.puzzle(), all),
                      () -> (threads.getCurrentThreadCpuTime() + nanosAsleep.get()) / ALLOWED_NANOS)
                  .run();
            });
    Thread thread = new Thread(trial, "breadth-trial");
    thread.setDaemon(true);
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    try {
      thread.start();
      // Rules that wait for input count as running, and only the clock can end those.
      for (int poll = 0;
          poll < MOST_POLLS
              && threads.getThreadCpuTime(thread.getId()) + nanosAsleep.get()
                  < STUCK * ALLOWED_NANOS;
          poll++) {
        thread.join(POLL_MILLIS);
        if (trial.isDone()) {
          return trial.get();
        }
        if (thread.getState() != Thread.State.RUNNABLE) {
          nanosAsleep.addAndGet(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
      }
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof RulesFault fault && fault.isBrokenContract()) {
        throw fault.when("on a board that Breadth made to try it");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      thread.interrupt();
      System.setOut(out);
      System.setErr(err);
    }
    return Trust.UNTRIED;
  }
}
