package breadth.puzzle;

/**
 * A puzzle in which some states play alike, such as a position and its mirror image. Those states
 * form a class, and the search keeps only one state of each class. Implement this in place of
 * {@link Puzzle}, and add one method:
 *
 * <pre>{@code
 * // It does not matter which of the two robots is which.
 * public Robots canonical(Grid grid, Robots robots) {
 *   return robots.first() <= robots.second() ? robots : new Robots(robots.second(), robots.first());
 * }
 * }</pre>
 */
public interface Symmetric<B, S> extends Puzzle<B, S> {
  /**
   * Gives the same member of a class for each of its states. If one state of a class wins, they all
   * must. Their moves must lead to the same classes, at the same costs.
   */
  S canonical(B board, S state);
}
