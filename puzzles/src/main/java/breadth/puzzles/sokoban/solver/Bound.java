package breadth.puzzles.sokoban.solver;

/** A consistent lower bound on the pushes that are left. It may keep scratch arrays. */
interface Bound {
  /** No best solution passes through the position. */
  int LOST = Endgames.LOST;

  /**
   * The bound for a position, which becomes the one that {@link #afterPush} starts from.
   *
   * @param boxes in rising order; kept, and not to be changed until the next call
   * @param blocked 1 at the boxes and the wall
   */
  int of(int[] boxes, int player, byte[] blocked);

  /** The bound after one push, which {@code blocked} already shows. */
  int afterPush(int from, int to, byte[] blocked);

  /** Whether it bounds all the moves that are left, not just the pushes. */
  default boolean countsMoves() {
    return false;
  }

  /** Whether it is the true number, so that looking for deadlocks would add nothing. */
  default boolean isExact() {
    return false;
  }
}
