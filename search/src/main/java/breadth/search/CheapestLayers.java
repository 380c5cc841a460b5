package breadth.search;

import breadth.search.table.IntList;
import java.util.TreeMap;

/**
 * Two costs, and guided search. A move waits in the layer of its total cost, and within a layer the
 * least second cost goes first. A guide adds its lower bounds to both totals, so that states which
 * lead away from the goal wait longer. Time is O(m log m) for m moves listed.
 */
final class CheapestLayers<S> extends Layers<S> {
  private final TreeMap<Long, Waiting> waiting = new TreeMap<>();
  private final IntList secondCosts = new IntList();
  private final LongMoves moves = LongMoves.inFull();
  private final Arrivals candidate;
  private final Arrivals fresh;

  CheapestLayers(Settings<S> settings, Budget budget, boolean keepsRoutes) {
    super(settings, budget, keepsRoutes);
    candidate = new Arrivals(keepsRoutes);
    fresh = new Arrivals(keepsRoutes);
    for (S start : settings.starts()) {
      budget.checkClock();
      long code = coding.code(start);
      int bound = bound(code);
      if (bound != Search.DEAD_END) {
        waitingAt(bound).add(code, Trail.NO_PARENT, secondBound(code));
      }
    }
  }

  @Override
  long nextCost() {
    return waiting.isEmpty() ? EXHAUSTED : waiting.firstKey();
  }

  @Override
  void settleLayer(long layerCost) {
    Waiting layer = waitingAt(layerCost);
    while (!layer.isEmpty() && !reachedGoal()) {
      int secondTotal = layer.takeCheapest(candidate);
      seen.makeRoom();
      fresh.admit(candidate, 0, 1, seen);
      if (fresh.size == 1) {
        long code = fresh.states[0];
        int secondCost = secondTotal - secondBound(code);
        if (trail.keepsRoutes) {
          secondCosts.add(secondCost);
        }
        settle(fresh);
        if (!reachedGoal()) {
          expand(code, layerCost, secondCost, secondTotal);
        }
      }
    }
    waiting.remove(layerCost);
  }

  private void expand(long code, long layerCost, int secondCost, int secondTotal) {
    long paid = layerCost - bound(code);
    moves.list(coding.space(), code);
    for (int i = 0; i < moves.size; i++) {
      settings.costs.check(moves.cost(i), moves.secondCost(i));
      long next = moves.states[i];
      int bound = bound(next);
      if (bound == Search.DEAD_END) {
        continue;
      }
      long total = paid + moves.cost(i) + bound;
      int nextSecond = Math.toIntExact((long) secondCost + moves.secondCost(i) + secondBound(next));
      boolean falls = total < layerCost || (total == layerCost && nextSecond < secondTotal);
      if (falls && settings.guide != null) {
        throw settings.guide.inconsistent(coding.state(code), coding.state(next));
      }
      if (!seen.contains(next)) {
        waitingAt(total).add(next, (int) trail.size() - 1, nextSecond);
      }
    }
  }

  private Waiting waitingAt(long total) {
    return waiting.computeIfAbsent(total, unused -> new Waiting());
  }

  private int bound(long code) {
    Guide<S> guide = settings.guide;
    return guide == null ? 0 : notNegative(guide.cost().applyAsInt(coding.state(code)));
  }

  private int secondBound(long code) {
    Guide<S> guide = settings.guide;
    return guide == null ? 0 : notNegative(guide.secondCost().applyAsInt(coding.state(code)));
  }

  private static int notNegative(int bound) {
    if (bound < 0) {
      throw new IllegalArgumentException("a lower bound is negative: " + bound);
    }
    return bound;
  }

  @Override
  long costAt(int position, int layer) {
    return trail.layerCost(layer) - bound(trail.states.get(position));
  }

  @Override
  long secondCostAt(int position) {
    return secondCosts.get(position);
  }

  @Override
  long waitingBytes() {
    long bytes = secondCosts.bytes();
    for (Waiting layer : waiting.values()) {
      bytes += layer.bytes();
    }
    return bytes;
  }
}
