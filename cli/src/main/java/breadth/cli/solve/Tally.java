package breadth.cli.solve;

import breadth.cli.console.ExitStatus;
import breadth.toolkit.read.Words;

/** How the boards of a run have ended. */
final class Tally {
  int solved;
  int impossible;
  int stopped;
  int invalid;

  int total() {
    return solved + impossible + stopped + invalid;
  }

  int status() {
    return ExitStatus.of(invalid > 0, stopped > 0);
  }

  @Override
  public String toString() {
    return Words.count(total(), "level")
        + ": "
        + solved
        + " solved"
        + also(impossible, "impossible")
        + also(stopped, "stopped")
        + also(invalid, "invalid");
  }

  private static String also(int count, String ending) {
    return count == 0 ? "" : ", " + count + " " + ending;
  }
}
