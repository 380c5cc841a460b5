package breadth.cli.progress;

import breadth.cli.console.Console;

/** One line on standard error that is redrawn in place. Unless that is a terminal, it is silent. */
public final class ProgressLine implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final String CLEAR_LINE = "\r\u001b[K";
  private static final String NO_WRAP = "\u001b[?7l";
  private static final String WRAP = "\u001b[?7h";

  private final Console console;
  private boolean drawn;

  public ProgressLine(Console console) {
    this.console = console;
  }

  /** Draws a bar that is this full, from 0 to 1, and a few words. */
  public void show(double done, String words) {
    if (console.live()) {
      int full = (int) Math.round(WIDTH * Math.min(1, done));
      show("[" + "#".repeat(full) + "-".repeat(WIDTH - full) + "] " + words);
    }
  }

  /** A line that is too long is cut off, since one that wraps could not be redrawn. */
  public void show(String line) {
    if (console.live()) {
      console.err().print(CLEAR_LINE + NO_WRAP + line + WRAP);
      console.err().flush();
      drawn = true;
    }
  }

  /** Says something from any thread, over whatever line is drawn. */
  public static void interject(Console console, String line) {
    console.say((console.live() ? CLEAR_LINE : "") + line);
  }

  /** Wipes the line, so that something else can be printed. */
  @Override
  public void close() {
    if (drawn) {
      console.err().print(CLEAR_LINE);
      console.err().flush();
      drawn = false;
    }
  }
}
