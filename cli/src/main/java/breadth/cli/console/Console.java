package breadth.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The standard streams.
 *
 * @param colour whether the output may be coloured
 * @param live whether standard error is a terminal, where progress can be redrawn
 */
public record Console(InputStream in, Output out, PrintStream err, boolean colour, boolean live) {
  public static Console system() {
    String terminals = System.getProperty("breadth.terminals", "");
    if ("dumb".equals(System.getenv("TERM"))) {
      terminals = "";
    }
    String noColour = System.getenv("NO_COLOR");
    return new Console(
        new FileInputStream(FileDescriptor.in),
        new Output(new FileOutputStream(FileDescriptor.out)),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        terminals.contains("out") && (noColour == null || noColour.isEmpty()),
        terminals.contains("err"));
  }

  /** Streams that are not terminals. */
  public static Console plain(InputStream in, OutputStream out, OutputStream err) {
    return new Console(in, new Output(out), new PrintStream(err, true, UTF_8), false, false);
  }

  /** Writes a line on standard error. */
  public void say(String line) {
    err.println(line);
  }
}
