package breadth.search;

import breadth.search.engine.Coding;
import breadth.search.engine.Positions;
import breadth.search.engine.Predecessors;
import breadth.search.engine.SearchTree;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * The least cost from every reachable state to its nearest goal, found by retrograde analysis: a
 * search back from the goals over the moves turned round. No move need be reversible.
 *
 * <pre>{@code
 * GoalDistances<Long> toWin = search.distances().orElseThrow().toGoals(n -> n == 100);
 * List<Long> hardest = toWin.farthest().states();
 * }</pre>
 *
 * @param <S> the type of a state
 * @see Distances#toGoals
 */
public final class GoalDistances<S> {
  private final Distances<S> forward;

  /** Its states are positions in the forward search's tree. */
  private final Distances<Long> backward;

  GoalDistances(Distances<S> forward, Predicate<? super S> isGoal) {
    this.forward = forward;
    backward =
        new Distances<>(Predecessors.searchFromGoals(forward.layers, forward.positions, isGoal));
  }

  /** {@return how many of the reachable states have a route to a goal, the goals included} */
  public long size() {
    return backward.size();
  }

  /**
   * {@return the least cost from a state to a goal, or empty if there is no route}
   *
   * @param state a reachable state
   * @throws IllegalArgumentException if it is not reachable, since nothing is known of it then
   */
  public OptionalLong from(S state) {
    return backward.to(positionOf(state));
  }

  /**
   * {@return a best route from a state to a goal, with both its costs, or empty if there is none}
   *
   * @param state a reachable state
   * @throws IllegalArgumentException if it is not reachable
   */
  public Optional<Route<S>> routeFrom(S state) {
    int position = backward.positionOf(positionOf(state));
    if (position == Positions.ABSENT) {
      return Optional.empty();
    }
    long[] fromGoal = backward.layers.tree.pathTo(position);
    long[] codes = new long[fromGoal.length];
    for (int i = 0; i < codes.length; i++) {
      codes[codes.length - 1 - i] = forward.layers.tree.states.get(fromGoal[i]);
    }
    return Optional.of(Route.through(codes, forward.layers.coding));
  }

  /**
   * {@return the hardest states: of those that can reach a goal, the farthest from one} They are in
   * the order in which the search from the start settled them.
   */
  public Farthest<S> farthest() {
    Farthest<Long> farthest = backward.farthest();
    long[] positions = new long[farthest.states().size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = farthest.states().get(i);
    }
    Arrays.sort(positions);
    return new Farthest<>(
        forward.layers.statesAt(positions), farthest.cost(), farthest.secondCost());
  }

  /**
   * {@return the hardest states, the hardest first} Those of one cost are in the order in which the
   * search from the start settled them, whatever their second costs.
   *
   * @param count the most that are wanted
   */
  public List<S> hardest(int count) {
    SearchTree tree = backward.layers.tree;
    long[] positions = new long[(int) Math.min(count, tree.size())];
    for (int layer = tree.layers() - 1, found = 0; found < positions.length; layer--) {
      int start = layer == 0 ? 0 : tree.layerEnd(layer - 1);
      long[] equals = new long[tree.layerEnd(layer) - start];
      for (int i = 0; i < equals.length; i++) {
        equals[i] = tree.states.get((long) start + i);
      }
      Arrays.sort(equals);
      int taken = Math.min(equals.length, positions.length - found);
      System.arraycopy(equals, 0, positions, found, taken);
      found += taken;
    }
    return forward.layers.statesAt(positions);
  }

  private long positionOf(S state) {
    int position = forward.positionOf(state);
    if (position == Positions.ABSENT) {
      throw new IllegalArgumentException(
          "the search did not reach " + Coding.describe(state) + ", so it has no distance for it");
    }
    return position;
  }
}
