package breadth.search.engine;

import breadth.search.table.LongList;
import breadth.search.table.Visited;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A set in which a state counts as visited once any state with its key is. */
final class VisitedKeys<S> implements Visited {
  /**
   * A* settles states by cost plus bound. So the first with a key is sure to be the cheapest only
   * among those whose bounds are the same.
   */
  private record Bounded(Object key, int bound, int secondBound) {}

  private final Coding<S> states;
  private final Function<? super S, ?> keyOf;
  private final @Nullable Heuristic<S> heuristic;
  private final Budget budget;
  private final NumberedCoding<Object> keys = NumberedCoding.withoutMoves();
  private Visited visited;
  private long size;
  private final StateBuffer candidates = new StateBuffer(/* keepsParents= */ true);
  private final StateBuffer winners = new StateBuffer(/* keepsParents= */ true);

  VisitedKeys(
      Coding<S> states,
      Function<? super S, ?> keyOf,
      @Nullable Heuristic<S> heuristic,
      Budget budget) {
    this.states = states;
    this.keyOf = keyOf;
    this.heuristic = heuristic;
    this.budget = budget;
    visited = keys.newVisited(budget, 1);
  }

  Object key(long code) {
    S state = states.state(code);
    Object key = keyOf.apply(state);
    return heuristic == null
        ? key
        : new Bounded(
            key, heuristic.cost().applyAsInt(state), heuristic.secondCost().applyAsInt(state));
  }

  boolean haveSameKey(long code, long other) {
    return keys.code(key(code)) == keys.code(key(other));
  }

  @Override
  public int admit(long[] codes, int from, int to, long[] fresh) {
    if (from == to) {
      // Threads that have no part call this too, and must change nothing.
      return 0;
    }
    repackIfDue();
    candidates.size = 0;
    for (int i = from; i < to; i++) {
      if (states.isOpen(codes[i])) {
        candidates.append(keys.code(key(codes[i])), i);
      }
    }
    visited.makeRoom();
    winners.admit(candidates, 0, candidates.size, visited);
    for (int i = 0; i < winners.size; i++) {
      fresh[i] = codes[winners.parents[i]];
    }
    size += winners.size;
    return winners.size;
  }

  private void repackIfDue() {
    if (keys.isDueForRepacking(size)) {
      LongList settled = visited.codes();
      LongUnaryOperator recode = keys.repack(settled, budget);
      if (recode != null) {
        settled.replaceAll(recode);
        visited = Repacking.fill(keys.newVisited(budget, 1), settled);
      }
    }
  }

  @Override
  public boolean contains(long code) {
    if (!states.isOpen(code)) {
      return true;
    }
    Object key = key(code);
    return keys.knows(key) && visited.contains(keys.code(key));
  }

  /** One thread admits them all, since a state's code does not tell its key. */
  @Override
  public int part(long code, int parts) {
    return 0;
  }

  @Override
  public long bytes() {
    return keys.bytes() + visited.bytes();
  }
}
