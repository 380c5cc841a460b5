package breadth.puzzle;

/**
 * How a file shows where its boards end. A puzzle sets this through {@link Format}, and does not
 * need this type.
 *
 * @param isCounted whether the first line is the number of boards
 * @param lastLine the line after the last board, or "" if there is none
 */
public record Framing(boolean isCounted, String lastLine, int leastBoards, int mostBoards) {
  /** One board, and nothing around it. */
  public static final Framing SINGLE = new Framing(false, "", 1, 1);

  public boolean isSingle() {
    return !isCounted && mostBoards == 1;
  }

  /** The text before the first board. */
  public String header(int boards) {
    return isCounted ? boards + "\n" : "";
  }

  /** The text after the last board. */
  public String footer() {
    return lastLine.isEmpty() ? "" : lastLine + "\n";
  }
}
