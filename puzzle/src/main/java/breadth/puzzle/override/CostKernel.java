package breadth.puzzle.override;

import breadth.puzzle.Puzzle;
import java.util.OptionalLong;

/** A puzzle that can find the least cost alone, in time and memory proportional to its board. */
public interface CostKernel<B, S> extends Puzzle<B, S> {
  /** What a kernel says of a board. */
  sealed interface LeastCost {
    /** From a search that gives no cost if the board has no solution. */
    static LeastCost of(OptionalLong cost) {
      return cost.isPresent() ? new Found(cost.getAsLong()) : new Impossible();
    }
  }

  /** The best solution costs this much. */
  record Found(long cost) implements LeastCost {}

  /** The board has no solution. */
  record Impossible() implements LeastCost {}

  /** The kernel does not apply to the board, so it must be searched in the usual way. */
  record NotApplicable() implements LeastCost {}

  LeastCost leastCost(B board);
}
