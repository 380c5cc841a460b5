package breadth.puzzle;

import breadth.search.Search;

/**
 * A puzzle that can estimate how far a state is from a goal. Breadth solves it with A*, which
 * visits fewer states. If that fills the memory, it goes on with IDA*, which needs almost none.
 * Implement this in place of {@link Puzzle}, and add one method:
 *
 * <pre>{@code
 * // Each move is one step, so no route is shorter than the distance without walls.
 * public int lowerBound(Grid grid, Cell at) {
 *   return at.distanceTo(grid.find('T'));
 * }
 * }</pre>
 */
public interface Guided<B, S> extends Puzzle<B, S> {
  /**
   * Estimates the cost from a state to a goal. The estimate must never be more than the true cost,
   * so it is 0 at a goal. Return {@link Search#DEAD_END} only if no goal can be reached.
   */
  int lowerBound(B board, S state);
}
