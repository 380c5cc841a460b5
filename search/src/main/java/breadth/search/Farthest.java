package breadth.search;

import java.util.List;

/**
 * The states that tie for the greatest distance: by cost, and then by second cost.
 *
 * @param <S> the type of a state
 * @param states the states; empty, with both costs 0, if there is no state to choose from
 * @param cost their cost
 * @param secondCost their second cost
 */
public record Farthest<S>(List<S> states, long cost, long secondCost) {}
