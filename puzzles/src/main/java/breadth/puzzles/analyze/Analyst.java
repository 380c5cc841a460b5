package breadth.puzzles.analyze;

import breadth.search.Limits;

/** Analyses one puzzle's levels. */
public interface Analyst<B> {
  /** Fills in the analysis, or throws {@code StoppedException} part of the way through. */
  void analyze(B board, Limits limits, Analysis analysis);
}
