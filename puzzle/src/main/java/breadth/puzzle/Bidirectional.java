package breadth.puzzle;

import java.util.List;

/** A puzzle that is searched from both ends, each about half the way. Every move must cost 1. */
public interface Bidirectional<B, S> extends Puzzle<B, S> {
  /** Every state that wins. */
  List<S> goals(B board);

  /**
   * Lists the states that have a move to this one; the names are not used. Where every move can be
   * undone, these are its {@link #moves}.
   */
  void movesInto(B board, S state, MoveList<S> moves);

  @Override
  default boolean isGoal(B board, S state) {
    return goals(board).contains(state);
  }
}
