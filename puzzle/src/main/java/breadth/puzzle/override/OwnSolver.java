package breadth.puzzle.override;

import breadth.puzzle.Puzzle;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.Optional;

/** A puzzle with a faster way to a best route than searching its rules. */
public interface OwnSolver<B, S> extends Puzzle<B, S> {
  /**
   * A best route from a state, spelled as the answer has it. Empty where this solver does not
   * apply, and the rules are searched instead. A limit may also end it with a {@link
   * StoppedException}.
   *
   * @param incumbent where a long search may keep its best route and its bound. It may hold a route
   *     from this state already
   */
  Optional<Outcome<String>> route(B board, S from, Limits limits, Incumbent incumbent);

  /** The limits for each board when the user sets none, and this many are solved at once. */
  default Limits usualLimits(int boardsAtOnce) {
    return Limits.defaults();
  }
}
