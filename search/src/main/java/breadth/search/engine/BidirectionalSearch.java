package breadth.search.engine;

import breadth.search.table.LongList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bidirectional search: two searches that grow towards each other until they touch.
 *
 * <p>If the backward space leaves a move out, a shorter route may pass through states that neither
 * side has seen. No check of the two sides can show that, so a checked search takes the forward
 * side on alone until it has ruled such a route out.
 */
public final class BidirectionalSearch<S> {
  public static final long APART = -1;

  /** The check may settle this many states, or this many times those of both sides if more. */
  private static final long STATES_TO_CHECK = 1 << 22;

  private static final int TIMES_BOTH_SIDES = 8;

  private final Layers<S> forward;
  private final Layers<S> backward;
  private final boolean checked;

  public BidirectionalSearch(Layers<S> forward, Layers<S> backward, boolean checked) {
    this.forward = forward;
    this.backward = backward;
    this.checked = checked;
    forward.partner = backward;
    backward.partner = forward;
  }

  /**
   * Advances whichever side has the smaller layer. Layers are settled whole, so the sides first
   * touch in both their newest layers, and every state where they do is on a best route.
   *
   * @return the route in the codes of the forward side, or null if there is none
   */
  public long @Nullable [] meet() {
    if (!forward.advance()) {
      return null;
    }
    Layers<S> side = backward;
    while (advance(side)) {
      long touch = firstTouch(side, side == forward ? backward : forward);
      if (touch != APART) {
        forward.checkRules();
        backward.checkRules();
        S middle = side.stateAt(touch);
        if (checked) {
          long cost = forward.cost + backward.cost;
          ruleOutRoutesShorterThan(cost);
          forward.budget.beginLayer(cost);
        }
        // The check may change the codes, so they are taken last.
        return join(middle);
      }
      side = forward.layerSize() <= backward.layerSize() ? forward : backward;
    }
    if (checked && backward.tree.size() > 0) {
      ruleOutRoutesShorterThan(Long.MAX_VALUE);
    }
    return null;
  }

  /** In a checked search, only the forward side's depth counts as a proved lower bound. */
  private boolean advance(Layers<S> side) {
    if (checked) {
      return side.advance(side == forward ? 0 : forward.cost - backward.nextCost());
    }
    return side.advance(Math.max(0, (side == forward ? backward : forward).cost));
  }

  private void ruleOutRoutesShorterThan(long cost) {
    long bothSides = forward.tree.size() + backward.tree.size();
    long most = Math.max(STATES_TO_CHECK, TIMES_BOTH_SIDES * bothSides);
    boolean gaveUp = false;
    while (forward.cost + 1 < cost && !gaveUp && forward.advance()) {
      gaveUp = forward.tree.size() > most && forward.cost + 1 < cost;
    }
    for (int goal = 0; goal < backward.tree.layerEnd(0); goal++) {
      if (forward.hasSettled(backward.stateAt(goal))) {
        long[] path = forward.pathTo(backward.stateAt(goal));
        if (path.length - 1 < cost) {
          throw missingMove(forward.coding.states(path));
        }
      }
    }
    if (gaveUp) {
      throw new IllegalStateException(
          "this search is too large for meet to check that the backward space lists every move"
              + " into a state. If you know that it does, call meetUnchecked");
    }
  }

  /** Names the last move of a route that the backward space does not list. */
  private IllegalStateException missingMove(List<S> route) {
    int to = route.size() - 1;
    while (to > 1 && Reversibility.hasMove(backward.coding, route.get(to), route.get(to - 1))) {
      to--;
    }
    return Reversibility.noReverse(
        route.get(to - 1),
        route.get(to),
        "meet needs a backward space that lists every move into a state. Write one, or use"
            + " routeTo");
  }

  /** The position of the first state in one side's newest layer that the other has settled. */
  public static <S> long firstTouch(Layers<S> side, Layers<S> other) {
    LongList states = side.tree.states;
    if (side.coding instanceof LongCoding && other.coding instanceof LongCoding far) {
      // Both sides use the same codes, so nothing need be boxed.
      for (long at = side.layerStart; at < states.size(); at++) {
        long code = states.get(at);
        if (other.visited.contains(code) && far.isOpen(code)) {
          return at;
        }
      }
    } else {
      for (long at = side.layerStart; at < states.size(); at++) {
        if (other.hasSettled(side.stateAt(at))) {
          return at;
        }
      }
    }
    return APART;
  }

  private long[] join(S middle) {
    long[] there = forward.pathTo(middle);
    long[] back = backward.pathTo(middle);
    long[] whole = Arrays.copyOf(there, there.length + back.length - 1);
    for (int i = 0; i < back.length; i++) {
      whole[whole.length - 1 - i] = forward.coding.code(backward.coding.state(back[i]));
    }
    return whole;
  }
}
