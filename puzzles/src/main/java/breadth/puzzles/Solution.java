package breadth.puzzles;

import breadth.puzzles.grid.Picture;
import java.util.List;

/** A best solution of one board. */
public interface Solution {
  /** The lines that the judge expects. */
  List<String> answer();

  /** Only for a solution found with {@link Effort#evidence}. */
  Fields evidence();

  /** Only for a solution found with {@link Effort#evidence}. */
  Picture draw();

  /** A solution of which only the cost was asked. */
  static Solution ofCost(long cost) {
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
