package breadth.puzzles;

import breadth.search.Limits;

/**
 * How much is asked of a solver.
 *
 * @param evidence whether the solution must be able to show itself. Most judges want only a number,
 *     which a search finds faster when it keeps no routes
 */
public record Effort(boolean evidence, Limits limits) {
  public static final Effort ANSWER = new Effort(false, Limits.defaults());
  public static final Effort EVIDENCE = new Effort(true, Limits.defaults());

  /** The same, with the clock running, for the several searches that one board may take. */
  public Effort startingNow() {
    return new Effort(evidence, limits.startingNow());
  }
}
