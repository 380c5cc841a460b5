package breadth.search;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;

/**
 * The least cost of every reachable state, from the nearest start. It keeps the search's tables.
 *
 * @param <S> the type of a state
 */
public final class Distances<S> {
  private final Layers<S> layers;
  private final Positions positions;

  Distances(Layers<S> layers) {
    this.layers = layers;
    while (layers.advance()) {}
    positions = new Positions(layers.tree);
  }

  /** {@return how many states are reachable, the starts included} */
  public long size() {
    return layers.tree.size();
  }

  /**
   * {@return a state's least cost, or empty if it is unreachable}
   *
   * @param state any state
   */
  public OptionalLong to(S state) {
    int position = positionOf(state);
    return position == Positions.ABSENT
        ? OptionalLong.empty()
        : OptionalLong.of(layers.costAt(position, layers.tree.layerOf(position)));
  }

  /**
   * {@return a best route to a state, or empty if it is unreachable}
   *
   * @param state any state
   */
  public Optional<Route<S>> routeTo(S state) {
    int position = positionOf(state);
    return position == Positions.ABSENT ? Optional.empty() : Optional.of(layers.routeTo(position));
  }

  /**
   * Visits every reachable state, in order of settling.
   *
   * @param action takes each state and its least cost
   */
  public void forEach(ObjLongConsumer<? super S> action) {
    int position = 0;
    for (int layer = 0; layer < layers.tree.layers(); layer++) {
      for (int end = layers.tree.layerEnd(layer); position < end; position++) {
        action.accept(layers.stateAt(position), layers.costAt(position, layer));
      }
    }
  }

  /**
   * {@return how many of the reachable states have a route to a goal, the goals included} It asks
   * the space again for every move, and keeps eight bytes for each.
   *
   * @param isGoal whether a state is a goal
   * @throws StoppedException if a limit is reached
   */
  public long countReaching(Predicate<? super S> isGoal) {
    layers.budget.resume();
    try {
      return new Predecessors(layers, positions).countReaching(at -> isGoal.test(layers.stateAt(at)));
    } catch (OutOfMemoryError e) {
      throw layers.budget.stop(Limit.MEMORY);
    }
  }

  private int positionOf(S state) {
    return layers.coding.knows(state) ? positions.of(layers.coding.code(state)) : Positions.ABSENT;
  }
}
