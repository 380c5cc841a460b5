package breadth.search;

import breadth.search.table.IntList;
import java.util.TreeMap;

/**
 * Dijkstra's algorithm on two costs, and A*. A move waits in the layer of its total cost, and
 * within a layer the least second cost goes first. A heuristic adds its lower bounds to both
 * totals, so that states which lead away from the goal wait longer. Time is O(m log m) for m moves
 * listed.
 */
final class CheapestLayers<S> extends Layers<S> {
  private final TreeMap<Long, Bucket> buckets = new TreeMap<>();
  private final IntList secondCosts = new IntList();
  private final LongMoves moves = LongMoves.inFull();
  private final StateBuffer candidate;
  private final StateBuffer fresh;

  CheapestLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
    candidate = new StateBuffer(keepsRoutes);
    fresh = new StateBuffer(keepsRoutes);
    for (S start : settings.starts()) {
      budget.checkClock();
      long code = coding.code(start);
      int bound = bound(code);
      if (bound != Search.DEAD_END) {
        bucketAt(bound).add(code, SearchTree.NO_PARENT, secondBound(code));
      }
    }
  }

  @Override
  long nextCost() {
    return buckets.isEmpty() ? EXHAUSTED : buckets.firstKey();
  }

  @Override
  void settleLayer(long layerCost) {
    Bucket layer = bucketAt(layerCost);
    while (!layer.isEmpty() && !reachedGoal()) {
      int secondTotal = layer.takeCheapest(candidate);
      visited.makeRoom();
      fresh.admit(candidate, 0, 1, visited);
      if (fresh.size == 1) {
        long code = fresh.states[0];
        int secondCost = secondTotal - secondBound(code);
        if (tree.keepsRoutes) {
          secondCosts.add(secondCost);
        }
        settle(fresh);
        if (!reachedGoal()) {
          expand(code, layerCost, secondCost, secondTotal);
        }
      }
    }
    buckets.remove(layerCost);
  }

  private void expand(long code, long layerCost, int secondCost, int secondTotal) {
    long paid = layerCost - bound(code);
    moves.list(coding.space(), code);
    for (int i = 0; i < moves.size; i++) {
      settings.costs.check(moves.cost(i), moves.secondCost(i));
      long next = moves.states[i];
      if (!coding.isOpen(next)) {
        continue;
      }
      int bound = bound(next);
      if (bound == Search.DEAD_END) {
        continue;
      }
      long total = paid + moves.cost(i) + bound;
      int nextSecond = fitSecondCost((long) secondCost + moves.secondCost(i) + secondBound(next));
      boolean falls = total < layerCost || (total == layerCost && nextSecond < secondTotal);
      if (falls && settings.heuristic != null) {
        throw settings.heuristic.inconsistent(coding.state(code), coding.state(next));
      }
      if (!visited.contains(next)) {
        bucketAt(total).add(next, (int) tree.size() - 1, nextSecond);
      }
    }
  }

  private Bucket bucketAt(long total) {
    Bucket bucket = buckets.get(total);
    if (bucket == null) {
      bucket = new Bucket();
      buckets.put(total, bucket);
    }
    return bucket;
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

  private static int fitSecondCost(long sum) {
    if (sum > Integer.MAX_VALUE) {
      throw new ArithmeticException("a route's second costs add up to more than an int holds");
    }
    return (int) sum;
  }

  private static int notNegative(int bound) {
    if (bound < 0) {
      throw new IllegalArgumentException("a lower bound is negative: " + bound);
    }
    return bound;
  }

  @Override
  boolean hasUnsettled() {
    for (Bucket bucket : buckets.values()) {
      if (bucket.anyOutside(visited)) {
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
  long costAt(int position, int layer) {
    return tree.layerCost(layer) - bound(tree.states.get(position));
  }

  @Override
  long secondCostAt(int position) {
    return secondCosts.get(position);
  }

  @Override
  long queuedBytes() {
    long bytes = secondCosts.bytes();
    for (Bucket layer : buckets.values()) {
      bytes += layer.bytes();
    }
    return bytes;
  }
}
