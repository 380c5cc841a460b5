package breadth.toolkit.generate;

import breadth.puzzle.Canvas;
import java.util.List;
import java.util.Random;

/**
 * How large an input is wanted.
 *
 * @param sides a value for each of the format's counts, or for a grid's rows and columns
 * @param scale about how large its other numbers and its words may be
 */
public record InputSize(List<Integer> sides, int scale) {
  /** For a trap: the last two sides, or what there is of them. */
  Canvas canvas(Random random) {
    int columns = sides.isEmpty() ? scale : sides.get(sides.size() - 1);
    return new Canvas(sides.size() < 2 ? columns : sides.get(sides.size() - 2), columns, random);
  }
}
