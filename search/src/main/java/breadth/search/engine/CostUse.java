package breadth.search.engine;

import breadth.search.table.LongList;
import java.util.HashSet;
import java.util.Set;

/**
 * How a space has stated its costs so far. With a cost of type long, {@code add(next, cost)}
 * compiles as {@code add(move, next)}, and the search would walk among the costs.
 */
public final class CostUse {
  /** For a state that no cost could have been taken for. */
  public static final long NOT_A_NUMBER = -1;

  private static final int STATES_TO_LOOK_AHEAD = 1 << 20;

  boolean stated;
  private boolean omitted;

  /** The bits of all the states that came with a move number and no cost. */
  private long stateBits;

  public static IllegalArgumentException twoInts(int first, Object second) {
    return new IllegalArgumentException(
        ("add(%d, %s) could mean a move's number and a state, or a state and its cost: write"
                + " add(move, next, cost), with a cost of 1 if moves have no costs")
            .formatted(first, second));
  }

  void omitted(long state) {
    omitted = true;
    stateBits |= state;
  }

  void include(CostUse other) {
    stated |= other.stated;
    omitted |= other.omitted;
    stateBits |= other.stateBits;
  }

  /** Refuses a weighted search if no move states a cost, and every state given could be one. */
  void check(Layers<?> layers) {
    CostRange costs = layers.settings.costs;
    long mostCost = costs == CostRange.ANY ? Integer.MAX_VALUE : 1;
    boolean couldBeCosts = costs != CostRange.UNIT && omitted && (stateBits & ~mostCost) == 0;
    if (couldBeCosts && !stated && !statedFartherOn(layers)) {
      throw new IllegalArgumentException(
          "the search has Costs.%s, but no move stated a cost: add(a, b) takes a move's number and the next state, so write add(move, next, cost)"
              .formatted(costs));
    }
  }

  /** A search may end before its first costly move, so this looks beyond its end. */
  private static boolean statedFartherOn(Layers<?> layers) {
    LongList queue = new LongList();
    Set<Long> seen = new HashSet<>();
    for (long at = layers.layerStart; at < layers.tree.size(); at++) {
      queue.add(layers.tree.states.get(at));
    }
    MoveBuffer moves = MoveBuffer.withDetails();
    for (long at = 0; at < queue.size() && at < STATES_TO_LOOK_AHEAD; at++) {
      moves.list(layers.coding.space(), queue.get(at));
      if (moves.costUse.stated) {
        return true;
      }
      for (int i = 0; i < moves.size; i++) {
        if (layers.coding.isOpen(moves.states[i]) && seen.add(moves.states[i])) {
          queue.add(moves.states[i]);
        }
      }
    }
    return false;
  }
}
