package breadth.search.engine;

import breadth.search.table.IntList;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm on two costs, and A*. A move waits in the layer of its total cost, and
 * within a layer the least second cost goes first. A heuristic adds its lower bounds to both
 * totals, so that states which lead away from the goal wait longer. Time is O(m log m) for m moves
 * listed.
 *
 * <p>An inconsistent bound lets a total fall along a move. From the first such move on, the search
 * keeps each state's best totals, and <em>reopens</em> a state that it reaches more cheaply: it
 * settles it again, in the current layer.
 */
final class DijkstraLayers<S> extends Layers<S> {
  private final TreeMap<Long, LayerQueue> queues = new TreeMap<>();
  private final IntList secondCosts = new IntList();
  private final MoveBuffer moves = MoveBuffer.withDetails();
  private final StateBuffer candidate;
  private final StateBuffer fresh;
  private boolean hasStarts;

  /** The two totals of the state that was settled last. */
  private long total;

  private long secondTotal;

  /** Null while the bound has been consistent. */
  private @Nullable Reopening<S> reopening;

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
    LayerQueue own = queueAt(layerCost);
    while (!reachedGoal()) {
      total = reopening == null ? layerCost : lowestTotal(layerCost);
      LayerQueue layer = total == layerCost ? own : queueAt(total);
      if (layer.isEmpty()) {
        break;
      }
      repackIfDue();
      secondTotal = layer.takeCheapest(candidate);
      visited.makeRoom();
      fresh.admit(candidate, 0, 1, visited);
      if (fresh.size == 0 && isBetter(candidate.states[0], total, secondTotal)) {
        fresh.appendAll(candidate, 0, 1);
      }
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
        if (reopening != null) {
          reopening.settle(code, total, secondTotal);
        }
        settle(fresh);
        if (!reachedGoal()) {
          expand(code, total - bound(code), secondCost);
        }
      }
    }
    queues.remove(layerCost);
  }

  /** The least total that has a move waiting, or else the layer's own. */
  private long lowestTotal(long layerCost) {
    while (queues.firstKey() < layerCost && queues.firstEntry().getValue().isEmpty()) {
      queues.pollFirstEntry();
    }
    return queues.firstKey();
  }

  /** Whether a settled state is worth settling again at these totals. */
  private boolean isBetter(long code, long newTotal, long newSecondTotal) {
    return reopening != null && reopening.isBetter(code, newTotal, newSecondTotal);
  }

  private void expand(long code, long cost, long secondCost) {
    moves.list(coding.space(), code);
    for (int i = 0; i < moves.size; i++) {
      settings.costs.check(moves.cost(i), moves.secondCost(i));
      int parent = (int) tree.size() - 1;
      offer(moves.states[i], parent, cost + moves.cost(i), secondCost + moves.secondCost(i));
    }
  }

  /** Queues a state that was reached at these costs. */
  private void offer(long code, int parent, long cost, long secondCost) {
    if (!coding.isOpen(code)) {
      return;
    }
    int bound = bound(code);
    int secondBound = bound == Heuristic.DEAD_END ? bound : secondBound(code);
    if (secondBound == Heuristic.DEAD_END) {
      checkDeadEnd(code);
      return;
    }
    long next = cost + bound;
    long nextSecond = secondCost + secondBound;
    if (reopening == null && (next == total ? nextSecond < secondTotal : next < total)) {
      reopening = beginReopening();
    }
    if (!visited.contains(code) || isBetter(code, next, nextSecond)) {
      queueAt(next).add(code, parent, nextSecond);
    }
  }

  private Reopening<S> beginReopening() {
    BestCosts best = new BestCosts(visited instanceof VisitedKeys<?> keys ? keys : null);
    for (int at = 0; tree.keepsRoutes && at < tree.size(); at++) {
      budget.checkClock();
      long code = tree.states.get(at);
      boolean isInOpenLayer = tree.layers() == 0 || at >= tree.layerEnd(tree.layers() - 1);
      long itsTotal = isInOpenLayer ? total : tree.layerCost(tree.layerOf(at));
      best.put(code, itsTotal, (long) secondCosts.get(at) + secondBound(code));
    }
    return new Reopening<>(this, best, new Total(total, secondTotal));
  }

  @Override
  void checkGoalAt(long position) {
    super.checkGoalAt(position);
    if (reopening != null) {
      reopening.checkGoal(position);
    }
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
    return settings.heuristic == null ? 0 : settings.heuristic.bound(coding.state(code));
  }

  private int secondBound(long code) {
    return settings.heuristic == null ? 0 : settings.heuristic.secondBound(coding.state(code));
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
    long code = tree.states.get(position);
    return (reopening == null ? tree.layerCost(layer) : reopening.totalOf(code)) - bound(code);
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
    if (reopening != null) {
      reopening.best.recode(recode);
    }
  }

  @Override
  long queuedBytes() {
    long bytes = secondCosts.bytes() + (reopening == null ? 0 : reopening.best.bytes());
    for (LayerQueue layer : queues.values()) {
      bytes += layer.bytes();
    }
    return bytes;
  }
}
