package breadth.search;

/**
 * The rules of a puzzle whose states are objects or wide keys: its successor function.
 *
 * <pre>{@code
 * Space<String> rules = (word, moves) -> {
 *   moves.add(word + "a");
 *   moves.add(word + "b");
 * };
 * }</pre>
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Space<S> {
  /**
   * Lists the moves from one state. The same state must always give the same moves in the same
   * order: the order breaks ties, and a search asks again when it builds a route.
   *
   * @param state where the moves start
   * @param moves takes each move; valid only during this call
   */
  void moves(S state, Moves<S> moves);
}
