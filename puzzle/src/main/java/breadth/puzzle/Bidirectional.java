package breadth.puzzle;

import java.util.List;

/**
 * A puzzle that Breadth searches from the starts and from the goals, until the two searches meet.
 * Every move must cost 1. Implement this in place of {@link Puzzle}, and add two methods:
 *
 * <pre>{@code
 * public List<Layout> goals(Layout start) {
 *   return List.of(new Layout(3, "12345678x"));
 * }
 *
 * // A tile can always slide back, so the moves into a state are the moves from it.
 * public void movesInto(Layout start, Layout tiles, MoveList<Layout> moves) {
 *   moves(start, tiles, moves);
 * }
 * }</pre>
 */
public interface Bidirectional<B, S> extends Puzzle<B, S> {
  /** Lists every state that wins. */
  List<S> goals(B board);

  /**
   * Adds every state that has a move to this state. The names of the moves are not used. If every
   * move can be undone, just call {@link #moves}.
   */
  void movesInto(B board, S state, MoveList<S> moves);

  @Override
  default boolean isGoal(B board, S state) {
    return goals(board).contains(state);
  }
}
