package breadth.puzzle.override;

import breadth.puzzle.Puzzle;
import java.util.Optional;
import java.util.OptionalLong;

/** A puzzle that can find the least cost alone, in time and memory proportional to its board. */
public interface CostKernel<B, S> extends Puzzle<B, S> {
  /** Empty where the kernel does not apply. Inside that, empty if the board is impossible. */
  Optional<OptionalLong> leastCost(B board);
}
