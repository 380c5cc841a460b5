package breadth.puzzles;

import breadth.puzzles.grid.Picture;
import breadth.puzzles.json.Fields;
import breadth.search.Outcome;
import java.util.List;
import java.util.OptionalLong;

/** A best solution of one board. */
public interface Solution {
  /** The lines that the judge expects. */
  List<String> answer();

  /** Only for a solution found with {@link Effort#evidence}. */
  Fields evidence();

  /** Only for a solution found with {@link Effort#evidence}. */
  Picture draw();

  /** A kernel's answer: the cost alone, or none if the board is impossible. */
  static Outcome<Solution> ofCost(OptionalLong cost) {
    return cost.isPresent()
        ? new Outcome.Found<>(bare(cost.getAsLong()))
        : new Outcome.Unreachable<>();
  }

  private static Solution bare(long cost) {
    return new Solution() {
      @Override
      public List<String> answer() {
        return List.of(Long.toString(cost));
      }

      @Override
      public Fields evidence() {
        throw new IllegalStateException("solved without evidence");
      }

      @Override
      public Picture draw() {
        throw new IllegalStateException("solved without evidence");
      }
    };
  }
}
