package breadth.search;

import breadth.search.table.LongList;
import java.util.Arrays;

/** Two searches that grow towards each other until they touch. */
final class Bidirectional {
  static final long APART = -1;

  private Bidirectional() {}

  /**
   * Advances whichever side has the smaller layer. Layers are settled whole, so the sides first
   * touch in both their newest layers, and every state where they do is on a best route.
   */
  static <S> Outcome<Route<S>> meet(Layers<S> forward, Layers<S> backward) {
    forward.partner = backward;
    backward.partner = forward;
    if (!forward.advance()) {
      return new Outcome.Unreachable<>();
    }
    for (Layers<S> side = backward;
        side.advance();
        side = forward.layerSize() <= backward.layerSize() ? forward : backward) {
      long touch = firstTouch(side, side == forward ? backward : forward);
      if (touch != APART) {
        return new Outcome.Found<>(join(forward, side.stateAt(touch), backward));
      }
    }
    return new Outcome.Unreachable<>();
  }

  /** The position of the first state in one side's newest layer that the other has settled. */
  static <S> long firstTouch(Layers<S> side, Layers<S> other) {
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

  private static <S> Route<S> join(Layers<S> forward, S middle, Layers<S> backward) {
    long[] there = pathTo(middle, forward);
    long[] back = pathTo(middle, backward);
    long[] whole = Arrays.copyOf(there, there.length + back.length - 1);
    for (int i = 0; i < back.length; i++) {
      whole[whole.length - 1 - i] = forward.coding.code(backward.coding.state(back[i]));
    }
    return Route.through(whole, forward.coding);
  }

  private static <S> long[] pathTo(S state, Layers<S> side) {
    return side.tree.pathTo(side.tree.positionOf(side.coding.code(state)));
  }
}
