package breadth.puzzle.override;

import breadth.puzzle.Puzzle;

/** A puzzle that can find every cell's distance without a search. */
public interface TableKernel<B, S> extends Puzzle<B, S> {
  int UNREACHED = -1;

  /** For each place of the grid's padded array, its distance or {@link #UNREACHED}. */
  long[] distances(B board);
}
