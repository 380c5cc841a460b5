package breadth.search;

import breadth.search.engine.Layers;
import breadth.search.engine.Positions;
import breadth.search.table.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The least cost of every reachable state, from the nearest start: the shortest-path tree. It keeps
 * the search's tables. After {@link Search#within}, "reachable" means within that cost.
 *
 * <pre>{@code
 * Distances<Long> all = search.distances().orElseThrow();
 * OptionalLong cost = all.to(100L);
 * }</pre>
 *
 * @param <S> the type of a state
 */
public final class Distances<S> extends DistanceTable<S> {
  final Layers<S> layers;
  final Positions positions;

  Distances(Layers<S> layers) {
    super(layers.settings);
    this.layers = layers;
    positions = new Positions(layers.tree);
  }

  /** {@return how many states are reachable, the starts included} */
  public long size() {
    return layers.tree.size();
  }

  @Override
  public OptionalLong to(S state) {
    int position = positionOf(state);
    return position == Positions.ABSENT
        ? OptionalLong.empty()
        : OptionalLong.of(layers.costAt(position, layers.tree.layerOf(position)));
  }

  @Override
  public Optional<Route<S>> routeTo(S state) {
    int position = positionOf(state);
    return position == Positions.ABSENT
        ? Optional.empty()
        : Optional.of(Route.through(layers.tree.pathTo(position), layers.coding));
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

  @Override
  public Stream<S> layer(long cost) {
    for (int layer = 0, start = 0; layer < layers.tree.layers(); layer++) {
      int end = layers.tree.layerEnd(layer);
      if (layers.costAt(start, layer) == cost) {
        return IntStream.range(start, end).mapToObj(layers::stateAt);
      }
      start = end;
    }
    return Stream.empty();
  }

  @Override
  public List<Layer> layers() {
    List<Layer> all = new ArrayList<>();
    for (int layer = 0, start = 0; layer < layers.tree.layers(); layer++) {
      int end = layers.tree.layerEnd(layer);
      all.add(new Layer(layers.costAt(start, layer), end - start, end));
      start = end;
    }
    return List.copyOf(all);
  }

  /** {@return the states that are farthest from the start, in order of settling} */
  public Farthest<S> farthest() {
    LongList farthest = new LongList();
    long most = 0;
    long mostSecond = 0;
    int position = 0;
    for (int layer = 0; layer < layers.tree.layers(); layer++) {
      for (int end = layers.tree.layerEnd(layer); position < end; position++) {
        long cost = layers.costAt(position, layer);
        long second = layers.secondCostAt(position);
        if (cost > most || (cost == most && second > mostSecond)) {
          farthest = new LongList();
          most = cost;
          mostSecond = second;
        }
        if (cost == most && second == mostSecond) {
          farthest.add(position);
        }
      }
    }
    return new Farthest<>(layers.statesAt(farthest.toArray()), most, mostSecond);
  }

  /**
   * {@return the least cost from each of these states to its nearest goal} It asks the space again
   * for every move, and meanwhile keeps 8 bytes for each, or 16 if moves have costs.
   *
   * @param isGoal whether a state is a goal
   * @throws StoppedException if time or memory runs out, or the search is cancelled
   * @throws IllegalStateException if {@link Search#within} left states out, since a best route to a
   *     goal may pass through them
   */
  public GoalDistances<S> toGoals(Predicate<? super S> isGoal) {
    layers.budget.resume();
    try {
      if (!layers.isComplete()) {
        throw new IllegalStateException(
            "distances to goals need every reachable state, and Search.within left some out");
      }
      return new GoalDistances<>(this, isGoal);
    } catch (OutOfMemoryError e) {
      throw layers.budget.outOfMemory();
    }
  }

  /**
   * {@return the size of {@link #toGoals}: how many of these states have a route to a goal}
   *
   * @param isGoal whether a state is a goal
   */
  public long countReaching(Predicate<? super S> isGoal) {
    return toGoals(isGoal).size();
  }

  int positionOf(S state) {
    return layers.coding.knows(state) ? positions.of(layers.coding.code(state)) : Positions.ABSENT;
  }
}
