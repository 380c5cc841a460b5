package breadth.cli.console;

import breadth.toolkit.load.PuzzleFile;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.RulesFault;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Says what a puzzle file's own code threw: where, in the user's frames alone, and on which board.
 */
final class FaultReport {
  private static final int MOST_FRAMES = 8;
  private static final int MOST_LINES = 40;
  private static final int MOST_COLUMNS = 160;

  private FaultReport() {}

  /** Whether it is a puzzle file's, and not a built-in puzzle's or the toolkit's own. */
  static boolean isUsers(RulesFault fault) {
    Throwable cause = cause(fault);
    boolean isBrokenContract =
        cause instanceof IllegalArgumentException
            || cause instanceof UnsupportedOperationException
            || cause instanceof ArithmeticException
            || cause instanceof IllegalStateException
            || cause instanceof NullPointerException;
    return PuzzleFile.LOADER.equals(fault.puzzle().getClassLoader().getName())
        && (isBrokenContract || !frames(cause).isEmpty());
  }

  static Throwable cause(RulesFault fault) {
    Throwable cause = Objects.requireNonNull(fault.getCause());
    return cause instanceof ExceptionInInitializerError && cause.getCause() != null
        ? cause.getCause()
        : cause;
  }

  static String of(RulesFault fault) {
    Throwable cause = cause(fault);
    List<String> lines = new ArrayList<>();
    lines.add(
        "breadth: the puzzle "
            + fault.puzzle().getSimpleName()
            + " failed"
            + (fault.when().isEmpty() ? "" : " " + cut(fault.when()))
            + ":");
    if (fault.isBrokenContract()) {
      String.valueOf(cause.getMessage()).lines().forEach(line -> lines.add("  " + line));
    } else {
      lines.add("  " + cause);
    }
    frames(cause)
        .forEach(
            frame ->
                lines.add(
                    "    at "
                        + frame.getClassName()
                        + "."
                        + frame.getMethodName()
                        + "("
                        + frame.getFileName()
                        + ":"
                        + frame.getLineNumber()
                        + ")"));
    List<String> board = fault.board().stripTrailing().lines().toList();
    if (!board.isEmpty()) {
      lines.add("The board:");
      board.stream().limit(MOST_LINES).map(FaultReport::cut).forEach(lines::add);
    }
    if (board.size() > MOST_LINES) {
      lines.add("(and " + Words.count(board.size() - MOST_LINES, "more line") + ")");
    }
    return String.join("\n", lines);
  }

  private static List<StackTraceElement> frames(Throwable cause) {
    List<StackTraceElement> frames = new ArrayList<>();
    String callee = "";
    for (StackTraceElement frame : cause.getStackTrace()) {
      // A method that seems to call itself is nearly always the compiler's bridge to it.
      String method = frame.getClassName() + "." + frame.getMethodName();
      if (PuzzleFile.LOADER.equals(frame.getClassLoaderName())
          && !method.equals(callee)
          && frames.size() < MOST_FRAMES) {
        frames.add(frame);
      }
      callee = method;
    }
    return frames;
  }

  private static String cut(String line) {
    return line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) + "..." : line;
  }
}
