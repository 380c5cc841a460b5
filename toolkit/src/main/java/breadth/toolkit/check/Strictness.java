package breadth.toolkit.check;

import breadth.search.Limits;

/**
 * How strictly answers are judged.
 *
 * @param exact whether only the defined one of the best routes is right
 * @param routesForNumbers whether a route may stand where a judge wants only its length
 * @param limits for the search that finds each right answer
 */
public record Strictness(boolean exact, boolean routesForNumbers, Limits limits) {
  public static final Strictness JUDGE = new Strictness(false, false, Limits.defaults());
}
