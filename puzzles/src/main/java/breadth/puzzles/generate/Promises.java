package breadth.puzzles.generate;

import breadth.puzzles.input.Format.Framing;

/**
 * What a judge promises about its files, and so what a correct program may assume.
 *
 * @param leastSide the fewest rows or columns
 * @param mostSide the most rows or columns
 */
public record Promises(int leastSide, int mostSide, Framing framing) {
  public boolean allows(int rows, int columns) {
    return Math.min(rows, columns) >= leastSide && Math.max(rows, columns) <= mostSide;
  }
}
