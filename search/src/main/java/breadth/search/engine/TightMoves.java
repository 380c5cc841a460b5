package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.Visited;
import breadth.search.table.VisitedHashes;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The shortest-path graph of a finished search, on the positions of its tree. A move is
 * <em>tight</em> if its costs make up exactly the difference between its two ends, and the best
 * routes are the paths of tight moves from a start to a goal. Moves are listed again on demand.
 */
public final class TightMoves {
  final Layers<?> layers;
  final BitSet goals;

  /** Each start once, as a move to it. */
  final long[] starts;

  private final Positions positions;

  private <S> TightMoves(Layers<S> layers, BitSet goals) {
    this.layers = layers;
    this.goals = goals;
    positions = new Positions(layers.tree);
    BitSet listed = new BitSet();
    LongList found = new LongList();
    for (S start : layers.settings.starts()) {
      int position = positions.of(layers.coding.code(start));
      // A heuristic's dead ends and blocked starts are not in the tree.
      if (position != Positions.ABSENT && !listed.get(position)) {
        listed.set(position);
        found.add(position);
      }
    }
    starts = found.toArray();
  }

  /** Settles the whole of the first layer that has a goal. Null if there is none. */
  public static <S> @Nullable TightMoves toGoals(Layers<S> layers, Predicate<? super S> isGoal) {
    BitSet goals = new BitSet();
    layers.deadEndTest = isGoal;
    while (goals.isEmpty()) {
      if (!layers.advance()) {
        return null;
      }
      // A layer is settled in order of second cost, so its first goal is a best one.
      long bestSecondCost = Long.MAX_VALUE;
      for (int at = (int) layers.layerStart; at < layers.tree.size(); at++) {
        if (layers.secondCostAt(at) <= bestSecondCost && isGoal.test(layers.stateAt(at))) {
          layers.checkGoalAt(at);
          bestSecondCost = layers.secondCostAt(at);
          goals.set(at);
        }
      }
    }
    layers.checkRules();
    return new TightMoves(layers, goals);
  }

  /** The position that a move leads to. */
  static int target(long move) {
    return (int) move;
  }

  /** A move's place among all those that the space lists for its state. */
  static int place(long move) {
    return (int) (move >>> 32);
  }

  int size() {
    return (int) layers.tree.size();
  }

  /** The tight moves from a position, in the space's order. A goal has none. */
  long[] from(int position, MoveBuffer moves) {
    if (goals.get(position)) {
      return new long[0];
    }
    layers.budget.checkClock();
    moves.list(layers.coding.space(), layers.tree.states.get(position));

    long[] tight = new long[moves.size];
    int count = 0;
    for (int i = 0; i < moves.size; i++) {
      int next = positions.of(moves.states[i]);
      if (next != Positions.ABSENT && isTight(position, moves, i, next)) {
        tight[count++] = (long) i << 32 | next;
      }
    }
    return Arrays.copyOf(tight, count);
  }

  /** The positions on a best route: those that a start leads to, and that lead to a goal. */
  public BitSet onBestRoutes() {
    BitSet on = layers.settings.heuristic == null ? byOnePassBack() : null;
    return on != null ? on : byMovesTurnedRound();
  }

  /**
   * A tight move that costs something leads to a later position, so one pass back from the goals
   * will do, and it needs no table of moves. Null if some move is free.
   */
  private @Nullable BitSet byOnePassBack() {
    BitSet on = (BitSet) goals.clone();
    Visited codes = new VisitedHashes(layers.budget.spareBytes());
    MoveBuffer moves = MoveBuffer.withDetails();
    for (int at = size() - 1; at >= 0; at--) {
      layers.budget.checkClock();
      long code = layers.tree.states.get(at);
      moves.size = 0;
      if (!goals.get(at)) {
        moves.list(layers.coding.space(), code);
      }
      for (int i = 0; i < moves.size; i++) {
        if (moves.cost(i) == 0) {
          return null;
        }
        if (codes.contains(moves.states[i])
            && isTight(at, moves, i, positions.of(moves.states[i]))) {
          on.set(at);
        }
      }
      if (on.get(at)) {
        codes.makeRoom();
        codes.admit(new long[] {code}, 0, 1, new long[1]);
      }
    }
    return on;
  }

  private BitSet byMovesTurnedRound() {
    Predecessors predecessors = new Predecessors(layers, /* keepsCosts= */ false);
    List<Long> reachedGoals = new ArrayList<>();
    BitSet reached = new BitSet();
    LongList queue = new LongList();
    for (long start : starts) {
      reached.set(target(start));
      queue.add(start);
    }
    TreeMoves batch =
        new TreeMoves(layers, positions) {
          @Override
          void accept(int from, int move, int to) {
            if (isTight(from, moves, move, to)) {
              predecessors.add(from, to, 1, 0);
              if (!reached.get(to)) {
                reached.set(to);
                queue.add(to);
              }
            }
          }
        };
    for (int head = 0; head < queue.size(); head++) {
      int at = target(queue.get(head));
      if (goals.get(at)) {
        reachedGoals.add((long) at);
      } else {
        batch.add(at);
      }
      if (head + 1 == queue.size()) {
        batch.flush();
      }
    }
    LongList leading = predecessors.searchFrom(reachedGoals).tree.states;
    BitSet onRoutes = new BitSet();
    for (int i = 0; i < leading.size(); i++) {
      onRoutes.set((int) leading.get(i));
    }
    return onRoutes;
  }

  private boolean isTight(int from, MoveBuffer moves, int move, int to) {
    return layers.secondCostAt(to) == layers.secondCostAt(from) + moves.secondCost(move)
        && costAt(to) == costAt(from) + moves.cost(move);
  }

  private long costAt(int position) {
    return layers.costAt(position, layers.tree.layerOf(position));
  }

  /**
   * Counts the routes through these positions, in topological order: a state passes its count on
   * once every tight move into it has been counted. Null if a loop makes them endless.
   */
  public @Nullable BigInteger countRoutes(BitSet on) {
    MoveBuffer moves = MoveBuffer.withDetails();
    int[] uncounted = new int[size()];
    for (int at = on.nextSetBit(0); at >= 0; at = on.nextSetBit(at + 1)) {
      for (long move : from(at, moves)) {
        uncounted[target(move)]++;
      }
    }
    BigInteger[] routes = new BigInteger[uncounted.length];
    Arrays.fill(routes, BigInteger.ZERO);
    Deque<Integer> ready = new ArrayDeque<>();
    for (long start : starts) {
      int at = target(start);
      routes[at] = BigInteger.ONE;
      if (on.get(at) && uncounted[at] == 0) {
        ready.add(at);
      }
    }
    BigInteger total = BigInteger.ZERO;
    int left = on.cardinality();
    for (; !ready.isEmpty(); left--) {
      int at = ready.remove();
      for (long move : from(at, moves)) {
        int next = target(move);
        if (on.get(next)) {
          routes[next] = routes[next].add(routes[at]);
          if (--uncounted[next] == 0) {
            ready.add(next);
          }
        }
      }
      total = goals.get(at) ? total.add(routes[at]) : total;
      routes[at] = BigInteger.ZERO;
    }
    return left > 0 ? null : total;
  }
}
