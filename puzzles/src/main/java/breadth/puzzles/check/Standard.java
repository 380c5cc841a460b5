package breadth.puzzles.check;

import breadth.search.Limits;

/**
 * How strictly answers are judged.
 *
 * @param exact whether only the defined one of the best routes is right
 * @param routesForNumbers whether a route may stand where a judge wants only its length
 * @param limits for the search that finds the right answer
 */
public record Standard(boolean exact, boolean routesForNumbers, Limits limits) {
  public static final Standard JUDGE = new Standard(false, false, Limits.defaults());
}
