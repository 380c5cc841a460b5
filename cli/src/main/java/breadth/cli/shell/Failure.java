package breadth.cli.shell;

import breadth.puzzles.input.BadInput;
import breadth.puzzles.input.Words;
import breadth.search.StoppedException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;

/** Whatever ends a command early, as one line for the user and an exit status. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final String line;

  private Failure(int status, String line) {
    super(line);
    this.status = status;
    this.line = line;
  }

  /** Bad usage, or a file that cannot be used. */
  public static Failure because(String message) {
    return new Failure(Status.BAD_INPUT, "breadth: " + message);
  }

  public static Failure stopped(String message) {
    return new Failure(Status.STOPPED, "breadth: " + message);
  }

  /** Whoever was reading the output has had enough. */
  static Failure quiet() {
    return new Failure(Status.OK, "");
  }

  public static Failure of(Throwable thrown) {
    String message = Objects.requireNonNullElse(thrown.getMessage(), "");
    if (thrown instanceof Failure failure) {
      return failure;
    } else if (thrown instanceof BadInput) {
      return new Failure(Status.BAD_INPUT, message);
    } else if (thrown instanceof UncheckedIOException || thrown instanceof InvalidPathException) {
      return because(message);
    } else if (thrown instanceof StoppedException) {
      return stopped(message);
    } else if (thrown instanceof OutOfMemoryError) {
      return stopped("out of memory; BREADTH_OPTS=-Xmx8g gives more");
    }
    StackTraceElement[] frames = thrown.getStackTrace();
    String place = frames.length == 0 ? "" : " in " + frames[0];
    return new Failure(Status.FAULT, "breadth: internal fault: " + thrown + place);
  }

  public String line() {
    return Words.printable(line);
  }

  /** Says what happened, after whatever was already answered, and returns the exit status. */
  public int report(Console console) {
    try {
      console.out().flush();
    } catch (Failure unwritable) {
      // The first failure is the one to report.
    }
    if (!line.isEmpty()) {
      console.say(line());
    }
    return status;
  }
}
