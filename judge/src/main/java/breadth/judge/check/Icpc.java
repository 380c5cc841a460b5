package breadth.judge.check;

import breadth.toolkit.files.Disk;
import java.nio.file.Path;

/**
 * How an output validator of the ICPC package format gives its reason.
 *
 * <pre>{@code
 * Icpc.writeMessage(Path.of("feedback"), "wrong: board 2: found 7, expected 6");
 * }</pre>
 */
public final class Icpc {
  private Icpc() {}

  /** Writes a line for the judges, which contestants do not see. */
  public static void writeMessage(Path feedbackFolder, String line) {
    Disk.write(feedbackFolder.resolve("judgemessage.txt"), line + "\n");
  }
}
