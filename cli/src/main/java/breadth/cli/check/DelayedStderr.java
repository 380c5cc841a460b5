package breadth.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.cli.console.Console;
import java.io.OutputStream;
import java.io.PrintStream;

/** Holds back notes, and whatever a puzzle's own code prints, until it is closed. */
final class DelayedStderr implements AutoCloseable {
  /** A puzzle may print at every move, and a judge shows only the first lines. */
  private static final int MOST_BYTES = 1 << 16;

  private final Console console;
  private final PrintStream systemOut = System.out;
  private final PrintStream systemErr = System.err;
  private final byte[] held = new byte[MOST_BYTES];
  private int length;
  private final PrintStream notes =
      new PrintStream(
          new OutputStream() {
            @Override
            public void write(int symbol) {
              if (length < held.length) {
                held[length++] = (byte) symbol;
              }
            }
          },
          true,
          UTF_8);

  DelayedStderr(Console console) {
    this.console = console;
    System.setOut(notes);
    System.setErr(notes);
  }

  /** A console whose standard error is held back. */
  Console console() {
    return new Console(console.in(), console.out(), notes, console.colour(), false);
  }

  @Override
  public void close() {
    System.setOut(systemOut);
    System.setErr(systemErr);
    console.err().write(held, 0, length);
    console.err().flush();
  }
}
