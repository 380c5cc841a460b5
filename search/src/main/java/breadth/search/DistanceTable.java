package breadth.search;

import breadth.search.engine.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A finished search, in which any state can be looked up. It is {@link Distances} for any kind of
 * state, an {@link IndexTable} for indices, or a work folder on disk. After {@link Search#within},
 * "reachable" means within that cost.
 *
 * <pre>{@code
 * DistanceTable<Long> table = IndexTable.of(cube.from(solved)).orElseThrow();
 * long turns = table.to(scrambled).orElseThrow();
 * Route<Long> solution = table.routeFrom(scrambled).orElseThrow();
 * }</pre>
 *
 * @param <S> the type of a state
 */
public abstract class DistanceTable<S> {
  final Settings<S> settings;

  /**
   * A table of this search. It is for Breadth's own modules, and may change.
   *
   * @param search the rules and the starts
   */
  protected DistanceTable(Search<S> search) {
    this(search.settings.withListedStarts());
  }

  DistanceTable(Settings<S> settings) {
    this.settings = settings;
  }

  /**
   * {@return a state's least cost, or empty if it is unreachable}
   *
   * @param state any state
   */
  public abstract OptionalLong to(S state);

  /** {@return how many states lie at each cost, as a {@linkplain Search#census census} gives it} */
  public abstract List<Layer> layers();

  /**
   * {@return the states that have this least cost} Close the stream if the table is on disk.
   *
   * @param cost any cost
   */
  public abstract Stream<S> layer(long cost);

  /**
   * {@return a best route to a state, or empty if it is unreachable} A table that keeps no parents
   * finds it by descent, which is quick if moves can be undone, and else reads through the layers.
   * It ignores second costs.
   *
   * @param state any state
   */
  public Optional<Route<S>> routeTo(S state) {
    return to(state).isEmpty() ? Optional.empty() : Optional.of(new Descent<>(this).routeTo(state));
  }

  /**
   * {@return the way back along {@link #routeTo}, from a state to a start} It is a best route if
   * every move can be undone at the same cost.
   *
   * @param state any state
   * @throws IllegalStateException if a move on the way cannot be undone
   */
  public final Optional<Route<S>> routeFrom(S state) {
    return routeTo(state)
        .map(
            route -> {
              List<S> states = new ArrayList<>(route.states());
              Collections.reverse(states);
              return Route.through(states, settings);
            });
  }

  /** The bound of a state that the table does not hold. */
  final int boundOfAbsent() {
    return settings.within == Long.MAX_VALUE ? Search.DEAD_END : asBound(settings.within + 1);
  }

  static int asBound(long cost) {
    return (int) Math.min(cost, Search.DEAD_END - 1);
  }
}
