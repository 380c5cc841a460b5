package breadth.puzzles.input;

import breadth.puzzles.grid.Legend;

/**
 * A judge's file format.
 *
 * @param mostCells the largest board that is accepted
 */
public record Format(Legend legend, Framing framing, int mostCells) {
  public static final int MOST_CELLS = 25_000_000;

  /** How a judge says where the boards end. Files that leave it out are read too. */
  public enum Framing {
    /** A line {@code 0 0} follows the last board. */
    TERMINATED,
    /** The first line is the number of boards. */
    COUNTED,
    /** There is one board. */
    SINGLE,
    /** Boards follow one another to the end of the file. */
    OPEN
  }

  /** Whether a row can look like a size or a count. */
  boolean rowsAreDigits() {
    return Character.isDigit(legend.terrain().charAt(0));
  }
}
