package breadth.puzzle;

/**
 * Makes test inputs of a kind that programs often get wrong. List your traps in {@link
 * Puzzle#traps}.
 *
 * <pre>{@code
 * // A maze in which about 70 of every 100 free cells are mud.
 * Trap swamp = canvas -> {
 *   canvas.fill('.').place('.', "ST");
 *   return canvas.scatter('.', '~', 70).sized();
 * };
 * }</pre>
 */
@FunctionalInterface
public interface Trap {
  /**
   * Writes the input of one board, without the file's number of boards or last line. If the text is
   * empty, or breaks the format or a promise, Breadth calls this again.
   *
   * @param canvas has the size that is wanted. Take all random numbers from it, so that the same
   *     seed gives the same input.
   */
  String make(Canvas canvas);
}
