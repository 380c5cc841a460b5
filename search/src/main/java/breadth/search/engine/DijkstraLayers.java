package breadth.search.engine;

import breadth.search.table.IntList;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;

/**
 * Dijkstra's algorithm on two costs, and A*. A move waits in the layer of its total cost, and
 * within a layer the least second cost goes first. A heuristic adds its lower bounds to both
 * totals, so that states which lead away from the goal wait longer. Time is O(m log m) for m moves
 * listed.
 */
final class DijkstraLayers<S> extends Layers<S> {
  private final TreeMap<Long, LayerQueue> queues = new TreeMap<>();
  private final IntList secondCosts = new IntList();
  private final MoveBuffer moves = MoveBuffer.withDetails();
  private final StateBuffer candidate;
  private final StateBuffer fresh;
  private boolean hasStarts;

  /** The two totals of the state that was settled last. No later total may be less. */
  private long total;

  private long secondTotal;

  DijkstraLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
    candidate = new StateBuffer(keepsRoutes);
    fresh = new StateBuffer(keepsRoutes);
  }

  @Override
  long nextCost() {
    if (!hasStarts) {
      hasStarts = true;
      for (S start : settings.starts()) {
        budget.checkClock();
        offer(coding.code(start), SearchTree.NO_PARENT, 0, 0);
      }
    }
    return queues.isEmpty() ? EXHAUSTED : queues.firstKey();
  }

  @Override
  void settleLayer(long layerCost) {
    total = layerCost;
    LayerQueue layer = queueAt(layerCost);
    while (!layer.isEmpty() && !reachedGoal()) {
      repackIfDue();
      secondTotal = layer.takeCheapest(candidate);
      visited.makeRoom();
      fresh.admit(candidate, 0, 1, visited);
      if (fresh.size == 1) {
        if (secondTotal > Integer.MAX_VALUE) {
          throw new ArithmeticException(
              "the second costs of a route add up to more than the limit of 2,147,483,647");
        }
        long code = fresh.states[0];
        int secondCost = (int) secondTotal - secondBound(code);
        if (tree.keepsRoutes) {
          secondCosts.add(secondCost);
        }
        settle(fresh);
        if (!reachedGoal()) {
          expand(code, total - bound(code), secondCost);
        }
      }
    }
    queues.remove(layerCost);
  }

  private void expand(long code, long cost, long secondCost) {
    moves.list(coding.space(), code);
    for (int i = 0; i < moves.size; i++) {
      settings.costs.check(moves.cost(i), moves.secondCost(i));
      int parent = (int) tree.size() - 1;
      if (!offer(moves.states[i], parent, cost + moves.cost(i), secondCost + moves.secondCost(i))) {
        throw Heuristic.inconsistent(coding.state(code), coding.state(moves.states[i]));
      }
    }
  }

  /** Queues a state that was reached at these costs. False if its bounds fell by too much. */
  private boolean offer(long code, int parent, long cost, long secondCost) {
    if (!coding.isOpen(code)) {
      return true;
    }
    int bound = bound(code);
    int secondBound = bound == Heuristic.DEAD_END ? bound : secondBound(code);
    if (secondBound == Heuristic.DEAD_END) {
      checkDeadEnd(code);
      return true;
    }
    if (!visited.contains(code)) {
      queueAt(cost + bound).add(code, parent, secondCost + secondBound);
    }
    return cost + bound == total ? secondCost + secondBound >= secondTotal : cost + bound > total;
  }

  private LayerQueue queueAt(long total) {
    LayerQueue queue = queues.get(total);
    if (queue == null) {
      queue = new LayerQueue();
      queues.put(total, queue);
    }
    return queue;
  }

  private int bound(long code) {
    Heuristic<S> heuristic = settings.heuristic;
    return heuristic == null ? 0 : notNegative(heuristic.cost().applyAsInt(coding.state(code)));
  }

  private int secondBound(long code) {
    Heuristic<S> heuristic = settings.heuristic;
    return heuristic == null
        ? 0
        : notNegative(heuristic.secondCost().applyAsInt(coding.state(code)));
  }

  private static int notNegative(int bound) {
    if (bound < 0) {
      throw new IllegalArgumentException("a lower bound is negative: " + bound);
    }
    return bound;
  }

  @Override
  boolean hasUnsettled() {
    for (LayerQueue queue : queues.values()) {
      if (queue.anyOutside(visited)) {
        return true;
      }
    }
    return false;
  }

  @Override
  void checkCostUse() {
    moves.costUse.check(this);
  }

  @Override
  public long costAt(int position, int layer) {
    return tree.layerCost(layer) - bound(tree.states.get(position));
  }

  @Override
  public long secondCostAt(int position) {
    return secondCosts.get(position);
  }

  @Override
  void recodeQueued(LongUnaryOperator recode) {
    for (LayerQueue queue : queues.values()) {
      queue.states.replaceAll(recode);
    }
  }

  @Override
  long queuedBytes() {
    long bytes = secondCosts.bytes();
    for (LayerQueue layer : queues.values()) {
      bytes += layer.bytes();
    }
    return bytes;
  }
}
