package breadth.puzzle;

/**
 * How a file says where its boards end. One that leaves out its count or last line is read too.
 *
 * @param isCounted whether the first line is the number of boards
 * @param lastLine what follows the last board, or nothing
 */
public record Framing(boolean isCounted, String lastLine, int leastBoards, int mostBoards) {
  /** One board, and nothing around it. */
  public static final Framing SINGLE = new Framing(false, "", 1, 1);

  public boolean isSingle() {
    return !isCounted && mostBoards == 1;
  }

  /** What comes before so many boards. */
  public String header(int boards) {
    return isCounted ? boards + "\n" : "";
  }

  /** What comes after them. */
  public String footer() {
    return lastLine.isEmpty() ? "" : lastLine + "\n";
  }
}
