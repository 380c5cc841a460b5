package breadth.toolkit.files;

import java.util.concurrent.locks.LockSupport;

/** Tidying that is done at the end of a {@code try}, or at Ctrl-C if that comes first. */
public final class Cleanup implements AutoCloseable {
  private final Runnable tidying;
  private final Thread hook = new Thread(this::tidy);
  private boolean isDone;

  public Cleanup(Runnable tidying) {
    this(tidying, true);
  }

  Cleanup(Runnable tidying, boolean isDoneAtCtrlC) {
    this.tidying = tidying;
    try {
      if (isDoneAtCtrlC) {
        Runtime.getRuntime().addShutdownHook(hook);
      }
    } catch (IllegalStateException exiting) {
      isDone = true;
    }
  }

  /** Work on the things that are to be tidied. */
  public interface Step<E extends Exception> {
    void run() throws E;
  }

  /**
   * Does a step that Ctrl-C must wait for. After Ctrl-C it never returns: the JVM is on its way
   * out, and nothing more may be made or reported.
   */
  public <E extends Exception> void uninterrupted(Step<E> step) throws E {
    synchronized (this) {
      if (!isDone) {
        step.run();
        return;
      }
    }
    while (true) {
      LockSupport.park();
    }
  }

  private synchronized void tidy() {
    if (!isDone) {
      isDone = true;
      tidying.run();
    }
  }

  @Override
  public void close() {
    tidy();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has nothing left to do.
    }
  }
}
