package breadth.search;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Predicate;

/**
 * All the routes that tie for best. They are the paths along <em>tight</em> moves: those whose
 * costs make up exactly the difference between their two ends. A route ends at the first goal it
 * reaches. Each question asks the space again for the moves of the settled states, under the
 * search's limits.
 *
 * @param <S> the type of a state
 */
public final class BestRoutes<S> {
  private final Layers<S> layers;
  private final BitSet goals;
  private final Positions positions;
  private final int[] starts;

  private BestRoutes(Layers<S> layers, BitSet goals) {
    this.layers = layers;
    this.goals = goals;
    positions = new Positions(layers.tree);
    starts = distinctStarts();
  }

  static <S> Outcome<BestRoutes<S>> find(Layers<S> layers, Predicate<? super S> isGoal) {
    BitSet goals = new BitSet();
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
    return new Outcome.Found<>(new BestRoutes<>(layers, goals));
  }

  /**
   * {@return the best route that comes first in dictionary order} Starts are ranked as they were
   * given, and each state's moves as the space lists them.
   *
   * @throws StoppedException if a limit is reached
   */
  public Route<S> first() {
    layers.budget.resume();
    LongMoves moves = LongMoves.inFull();
    BitSet tried = new BitSet();
    Deque<Fork> path = new ArrayDeque<>();
    path.addLast(new Fork(SearchTree.NO_PARENT, starts));
    while (true) {
      Fork fork = path.getLast();
      if (fork.taken == fork.ways.length) {
        path.removeLast();
        continue;
      }
      int next = fork.ways[fork.taken++];
      if (!tried.get(next)) {
        tried.set(next);
        path.addLast(new Fork(next, tightMoves(next, moves)));
        if (goals.get(next)) {
          path.removeFirst();
          return routeAlong(path);
        }
      }
    }
  }

  private Route<S> routeAlong(Deque<Fork> path) {
    long[] codes = new long[path.size()];
    int step = 0;
    for (Fork fork : path) {
      codes[step++] = layers.tree.states.get(fork.position);
    }
    return Route.through(codes, layers.coding);
  }

  /**
   * {@return how many best routes there are} Two moves between the same states make two routes.
   *
   * @throws ArithmeticException if a loop of free moves makes them endless
   * @throws StoppedException if a limit is reached
   */
  public BigInteger count() {
    layers.budget.resume();
    try {
      return countInOrder();
    } catch (OutOfMemoryError e) {
      throw layers.budget.stop(Limit.MEMORY);
    }
  }

  /** A state hands its count on, and drops it, once every tight move into it has been counted. */
  private BigInteger countInOrder() {
    LongMoves moves = LongMoves.inFull();
    int[] uncounted = tightMovesInto(moves);
    BigInteger[] routes = new BigInteger[uncounted.length];
    Arrays.fill(routes, BigInteger.ZERO);
    Deque<Integer> ready = new ArrayDeque<>();
    for (int start : starts) {
      routes[start] = BigInteger.ONE;
      if (uncounted[start] == 0) {
        ready.add(start);
      }
    }
    BigInteger total = BigInteger.ZERO;
    while (!ready.isEmpty()) {
      int at = ready.remove();
      for (int next : tightMoves(at, moves)) {
        routes[next] = routes[next].add(routes[at]);
        if (--uncounted[next] == 0) {
          ready.add(next);
        }
      }
      total = goals.get(at) ? total.add(routes[at]) : total;
      routes[at] = BigInteger.ZERO;
    }
    if (goals.stream().anyMatch(goal -> uncounted[goal] > 0)) {
      throw new ArithmeticException("a loop of free moves makes the best routes endless");
    }
    return total;
  }

  /** For each position, how many tight moves lead there from states that the starts lead to. */
  private int[] tightMovesInto(LongMoves moves) {
    int[] into = new int[(int) layers.tree.size()];
    BitSet reached = new BitSet();
    int[] queue = Arrays.copyOf(starts, into.length);
    Arrays.stream(starts).forEach(reached::set);
    for (int head = 0, tail = starts.length; head < tail; head++) {
      for (int next : tightMoves(queue[head], moves)) {
        into[next]++;
        if (!reached.get(next)) {
          reached.set(next);
          queue[tail++] = next;
        }
      }
    }
    return into;
  }

  /** The positions that the tight moves from this one lead to, in the space's order. */
  private int[] tightMoves(int position, LongMoves moves) {
    if (goals.get(position)) {
      return new int[0];
    }
    layers.budget.checkClock();
    moves.list(layers.coding.space(), layers.tree.states.get(position));
    long cost = costAt(position);
    long secondCost = layers.secondCostAt(position);
    int[] tight = new int[moves.size];
    int count = 0;
    for (int i = 0; i < moves.size; i++) {
      int next = positions.of(moves.states[i]);
      if (next != Positions.ABSENT
          && layers.secondCostAt(next) == secondCost + moves.secondCost(i)
          && costAt(next) == cost + moves.cost(i)) {
        tight[count++] = next;
      }
    }
    return Arrays.copyOf(tight, count);
  }

  private long costAt(int position) {
    return layers.costAt(position, layers.tree.layerOf(position));
  }

  private int[] distinctStarts() {
    BitSet listed = new BitSet();
    int[] found = new int[(int) layers.tree.size()];
    int count = 0;
    for (S start : layers.settings.starts()) {
      int position = positions.of(layers.coding.code(start));
      if (position != Positions.ABSENT && !listed.get(position)) {
        listed.set(position);
        found[count++] = position;
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** A state on the path so far, and how many of the ways on from it have been taken. */
  private static final class Fork {
    final int position;
    final int[] ways;
    int taken;

    Fork(int position, int[] ways) {
      this.position = position;
      this.ways = ways;
    }
  }
}
