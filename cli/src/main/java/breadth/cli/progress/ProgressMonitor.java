package breadth.cli.progress;

import breadth.cli.console.Console;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Shows how a command's boards are getting on, and lets Ctrl-C end it in good order. A short run
 * pays for neither.
 */
public final class ProgressMonitor implements Pipeline.Listener, AutoCloseable {
  /** A search that has taken this long has something to show, and to lose. */
  private static final long LONG_NANOS = 500_000_000L;

  /** How often a line is written where there is no terminal to redraw one on. */
  private static final long LOG_NANOS = 30_000_000_000L;

  /** A search of this many states that has taken this long may be one that never ends. */
  private static final long GROWTH_NANOS = 5_000_000_000L;

  private static final long GROWTH_STATES = 100_000;

  private final Console console;
  private final ProgressLine progress;
  private @Nullable Interruption interruption;
  private volatile boolean isCancelled;
  private int done;
  private int expected;
  private long linesLogged;
  private long mostStates;
  private boolean warnsOfGrowth;

  public ProgressMonitor(Console console) {
    this.console = console;
    progress = new ProgressLine(console);
  }

  /** Expects a collection's levels. A judge's file is not counted, since it is read as it comes. */
  @Override
  public void expect(int levels) {
    expected = done + levels;
  }

  /**
   * From now on Ctrl-C stops the searches, and waits for what they have to be printed.
   *
   * @param lastly runs after that, even if the printing is stuck
   */
  public void catchInterruption(Runnable lastly) {
    if (interruption == null) {
      interruption = new Interruption(this::cancel, lastly);
    }
  }

  /** Says once if a search keeps growing. Only a user's own puzzle can have endless states. */
  public void warnOfGrowth(Problem problem) {
    warnsOfGrowth = !(problem.puzzle() instanceof BuiltIn);
  }

  /** Stops the searches, and begins no more. Any thread may call it. */
  public void cancel() {
    isCancelled = true;
  }

  @Override
  public boolean isCancelled() {
    return isCancelled;
  }

  /** To end a closing count with, if Ctrl-C has left some levels out of it. */
  public String untried() {
    return done < expected ? "; cancelled with " + (expected - done) + " more to go" : "";
  }

  @Override
  public void delivering() {
    progress.close();
    done++;
    mostStates = 0;
    linesLogged = 0;
  }

  /** Prints what is ready, since the next answer is not. */
  @Override
  public void waiting() {
    console.out().flush();
    if (done < expected) {
      progress.show((double) done / expected, done + " of " + expected);
    }
  }

  @Override
  public void searching(int number, Incumbent incumbent, long nanos) {
    if (nanos < LONG_NANOS) {
      return;
    }
    catchInterruption(() -> {});
    boolean hasGrown = incumbent.states() > Math.max(mostStates, GROWTH_STATES);
    mostStates = Math.max(mostStates, incumbent.states());
    if (warnsOfGrowth && nanos > GROWTH_NANOS && hasGrown) {
      warnsOfGrowth = false;
      ProgressLine.interject(
          console,
          ("breadth: case %d is still growing, with %s so far. If its states are endless, it will"
                  + " never finish. Ctrl-C stops it; --time-limit, --memory-limit or a bound in the"
                  + " puzzle's moves limits it")
              .formatted(number, Words.count(incumbent.states(), "state")));
    }
    String count = done < expected && expected > 1 ? done + " of " + expected + " done; " : "";
    String line = count + "case " + number + ", " + SearchStatus.of(incumbent, nanos);
    progress.show(line);
    if (!console.live() && nanos / LOG_NANOS > linesLogged) {
      linesLogged = nanos / LOG_NANOS;
      console.say("breadth: " + line);
    }
  }

  @Override
  public void ended() {
    progress.close();
  }

  /** After Ctrl-C it never returns. */
  @Override
  public void close() {
    if (interruption != null) {
      try {
        console.out().flush();
      } finally {
        interruption.close();
      }
    }
  }
}
