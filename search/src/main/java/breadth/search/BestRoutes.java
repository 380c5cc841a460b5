package breadth.search;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * All the routes that tie for best, held as the states that they share, so there may be any number
 * of them. A route ends at the first goal it reaches. Each question asks the space again for the
 * moves of the settled states, under the search's limits.
 *
 * <p>In <em>dictionary order</em>, starts are ranked as they were given, and each state's moves as
 * the space lists them.
 *
 * @param <S> the type of a state
 */
public final class BestRoutes<S> {
  private final Layers<S> layers;
  private final TightMoves tight;
  private @Nullable BitSet onBestRoutes;

  private BestRoutes(Layers<S> layers, BitSet goals) {
    this.layers = layers;
    tight = new TightMoves(layers, goals);
  }

  static <S> Outcome<BestRoutes<S>> find(Layers<S> layers, Predicate<? super S> isGoal) {
    BitSet goals = new BitSet();
    layers.deadEndTest = isGoal;
    while (goals.isEmpty()) {
      if (!layers.advance()) {
        return new Outcome.Unreachable<>();
      }
      // A layer is settled in order of second cost, so its first goal is a best one.
      long bestSecondCost = Long.MAX_VALUE;
      for (int at = (int) layers.layerStart; at < layers.tree.size(); at++) {
        if (layers.secondCostAt(at) <= bestSecondCost && isGoal.test(layers.stateAt(at))) {
          layers.checkGoal(layers.tree.states.get(at));
          bestSecondCost = layers.secondCostAt(at);
          goals.set(at);
        }
      }
    }
    layers.checkRules();
    return new Outcome.Found<>(new BestRoutes<>(layers, goals));
  }

  /**
   * {@return the best route that comes first in dictionary order}
   *
   * @throws StoppedException if a limit is reached
   */
  public Route<S> first() {
    return new RouteIterator<>(layers, tight, null).next();
  }

  /**
   * {@return the best routes in dictionary order, each found only when the stream gets to it} None
   * visits a state twice, so the stream ends even where loops of free moves make {@link #count}
   * endless. At a limit, this or the stream throws {@link StoppedException}.
   */
  public Stream<Route<S>> stream() {
    Iterator<Route<S>> routes = new RouteIterator<>(layers, tight, onBestRoutes());
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(routes, Spliterator.ORDERED | Spliterator.NONNULL),
        false);
  }

  /**
   * {@return the states that lie on any best route, each once, in order of settling} A loop of free
   * moves adds nothing to a route's cost, so its states are among them.
   *
   * @throws StoppedException if a limit is reached
   */
  public List<S> states() {
    BitSet on = onBestRoutes();
    long[] positions = new long[on.cardinality()];
    for (int i = 0, at = on.nextSetBit(0); at >= 0; at = on.nextSetBit(at + 1)) {
      positions[i++] = at;
    }
    return layers.statesAt(positions);
  }

  /**
   * {@return how many best routes there are} Two moves between the same states make two routes.
   *
   * @throws ArithmeticException if a loop of free moves makes them endless
   * @throws StoppedException if a limit is reached
   */
  public BigInteger count() {
    try {
      return countInTopologicalOrder(onBestRoutes());
    } catch (OutOfMemoryError e) {
      throw layers.budget.stop(Limit.MEMORY);
    }
  }

  private BitSet onBestRoutes() {
    layers.budget.resume();
    try {
      if (onBestRoutes == null) {
        onBestRoutes = tight.onBestRoutes();
      }
      return onBestRoutes;
    } catch (OutOfMemoryError e) {
      throw layers.budget.stop(Limit.MEMORY);
    }
  }

  /** A state hands its count on, and drops it, once every tight move into it has been counted. */
  private BigInteger countInTopologicalOrder(BitSet on) {
    LongMoves moves = LongMoves.inFull();
    int[] uncounted = new int[tight.size()];
    for (int at = on.nextSetBit(0); at >= 0; at = on.nextSetBit(at + 1)) {
      for (long move : tight.from(at, moves)) {
        uncounted[TightMoves.target(move)]++;
      }
    }
    BigInteger[] routes = new BigInteger[uncounted.length];
    Arrays.fill(routes, BigInteger.ZERO);
    Deque<Integer> ready = new ArrayDeque<>();
    for (long start : tight.starts) {
      int at = TightMoves.target(start);
      routes[at] = BigInteger.ONE;
      if (on.get(at) && uncounted[at] == 0) {
        ready.add(at);
      }
    }
    BigInteger total = BigInteger.ZERO;
    int left = on.cardinality();
    for (; !ready.isEmpty(); left--) {
      int at = ready.remove();
      for (long move : tight.from(at, moves)) {
        int next = TightMoves.target(move);
        if (on.get(next)) {
          routes[next] = routes[next].add(routes[at]);
          if (--uncounted[next] == 0) {
            ready.add(next);
          }
        }
      }
      total = tight.goals.get(at) ? total.add(routes[at]) : total;
      routes[at] = BigInteger.ZERO;
    }
    if (left > 0) {
      throw new ArithmeticException("a loop of free moves makes the best routes endless");
    }
    return total;
  }
}
