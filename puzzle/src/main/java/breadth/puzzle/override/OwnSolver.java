package breadth.puzzle.override;

import breadth.puzzle.Puzzle;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.Optional;

/**
 * A puzzle with faster ways to its answers than searching its rules. Each method gives nothing
 * where it does not apply, and the rules are searched instead. Each keeps to its limits, and ends
 * at one with {@link Outcome.Stopped} or a {@link StoppedException}.
 */
public interface OwnSolver<B, S> extends Puzzle<B, S> {
  /** The distance of a cell that no route leads to. */
  int UNREACHED = -1;

  /**
   * A best route from a state, spelled as the answer has it. No name among the moves from a state
   * on the way may begin another.
   *
   * @param incumbent where a long search may keep its best route and its bound. It may hold a route
   *     from this state already
   */
  default Optional<Outcome<String>> route(B board, S from, Limits limits, Incumbent incumbent) {
    return Optional.empty();
  }

  /** What a best route from the start costs, where that is quicker to find than the route. */
  default Optional<Outcome<Long>> leastCost(B board, Limits limits) {
    return Optional.empty();
  }

  /** For each place of the grid's padded array, its distance or {@link #UNREACHED}. */
  default Optional<long[]> distances(B board, Limits limits) {
    return Optional.empty();
  }

  /** The limits for each board when the user sets none, and this many are solved at once. */
  default Limits usualLimits(int boardsAtOnce) {
    return Limits.defaults();
  }
}
