package breadth.cli.progress;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Holds Java back from exiting at Ctrl-C, or at a plain {@code kill}, until it is closed. */
final class Interruption implements AutoCloseable {
  /** A puzzle's rules may be in an endless loop, or nobody may be reading the output. */
  private static final long PATIENCE_SECONDS = 3;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  Interruption(Runnable cancel, Runnable lastly) {
    hook =
        new Thread(
            () -> {
              cancel.run();
              try {
                boolean unused = closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
              lastly.run();
            });
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      cancel.run();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The exit status must be the signal's, or a shell's loop would go on to its next command.
      while (true) {
        LockSupport.park();
      }
    }
  }
}
