package breadth.puzzle;

import breadth.search.Search;

/** A puzzle that is solved by A*, for a space too large to search blindly. */
public interface Guided<B, S> extends Puzzle<B, S> {
  /**
   * The heuristic: at most the cost from a state to a goal, or {@link Search#DEAD_END} if none can
   * be reached. It must be consistent: 0 at a goal, and falling along a move by no more than the
   * move costs.
   */
  int lowerBound(B board, S state);
}
