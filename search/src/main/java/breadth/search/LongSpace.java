package breadth.search;

/**
 * The rules of a puzzle whose states are packed into a {@code long}, or are indices: its successor
 * function.
 *
 * <pre>{@code
 * LongSpace rules = (n, moves) -> {
 *   moves.add(n + 1);
 *   moves.add(n * 2);
 * };
 * }</pre>
 */
@FunctionalInterface
public interface LongSpace {
  /**
   * Lists the moves from one state, under the contract of {@link Space#moves}.
   *
   * @param state where the moves start
   * @param moves takes each move; valid only during this call
   */
  void moves(long state, LongMoves moves);
}
