package breadth.search;

import breadth.search.table.LongList;
import java.util.Arrays;

/**
 * Bidirectional search: two searches that grow towards each other until they touch. A backward
 * space that leaves moves out would make it miss routes, so a sample of moves is checked.
 */
final class Bidirectional<S> {
  static final long APART = -1;

  private static final String ADVICE =
      "meet needs a backward space that lists every move into a state. Write one, or use routeTo";

  /** A side's first states are all checked, for this many calls; then one in a stride. */
  private static final int FORWARD_CALLS = 1 << 10;

  /** A one-way move does no harm where the forward side takes it, so this side gets more. */
  private static final int BACKWARD_CALLS = 1 << 16;

  private static final int STRIDE = 64;

  /** How much farther the forward side goes, at least, once the backward side is exhausted. */
  private static final int STATES_TO_CONFIRM = 1 << 16;

  private final Side forward;
  private final Side backward;

  Bidirectional(Layers<S> forward, Layers<S> backward) {
    this.forward = new Side(forward, FORWARD_CALLS);
    this.backward = new Side(backward, BACKWARD_CALLS);
    forward.partner = backward;
    backward.partner = forward;
  }

  /**
   * Advances whichever side has the smaller layer. Layers are settled whole, so the sides first
   * touch in both their newest layers, and every state where they do is on a best route.
   */
  Outcome<Route<S>> meet() {
    if (!forward.advance()) {
      return new Outcome.Unreachable<>();
    }
    Side side = backward;
    while (side.advance()) {
      long touch = firstTouch(side.layers, (side == forward ? backward : forward).layers);
      if (touch != APART) {
        return new Outcome.Found<>(
            join(forward.layers, side.layers.stateAt(touch), backward.layers));
      }
      side = forward.layers.layerSize() <= backward.layers.layerSize() ? forward : backward;
    }
    if (side == backward && backward.layers.tree.size() > 0) {
      confirmUnreachable(forward.layers, backward.layers);
    }
    return new Outcome.Unreachable<>();
  }

  /**
   * An exhausted backward side proves something only if its space is right, and a one-way move into
   * its states cannot be seen from there. So the forward side goes on for a while.
   */
  private static <S> void confirmUnreachable(Layers<S> forward, Layers<S> backward) {
    long enough = forward.tree.size() + Math.max(STATES_TO_CONFIRM, backward.tree.size());
    forward.partner = null;
    while (forward.tree.size() < enough && advanceIfAble(forward)) {
      long touch = firstTouch(forward, backward);
      if (touch != APART) {
        long[] path = forward.tree.pathTo(touch);
        S before = forward.coding.state(path[path.length - 2]);
        Reversibility.check(before, forward.coding, backward.coding, ADVICE);
      }
    }
  }

  /** A limit, or rules that were not meant to go so far, take nothing from the proof. */
  private static boolean advanceIfAble(Layers<?> layers) {
    try {
      return layers.advance();
    } catch (RuntimeException | OutOfMemoryError e) {
      return false;
    }
  }

  private final class Side {
    final Layers<S> layers;
    private long nextToCheck;
    private long callsLeft;

    Side(Layers<S> layers, long calls) {
      this.layers = layers;
      callsLeft = calls;
    }

    boolean advance() {
      boolean advanced = layers.advance();
      // A backward space of its own may list states that the forward rules were never meant for.
      if (this == forward || forward.layers.settings.coding == layers.settings.coding) {
        checkSample();
      }
      return advanced;
    }

    /** The newest layer is the largest and may never be expanded, so it is not sampled yet. */
    private void checkSample() {
      while (nextToCheck < (callsLeft > 0 ? layers.tree.size() : layers.layerStart)) {
        layers.budget.checkClock();
        S state = layers.stateAt(nextToCheck);
        callsLeft -=
            Reversibility.check(state, forward.layers.coding, backward.layers.coding, ADVICE);
        nextToCheck += callsLeft > 0 ? 1 : STRIDE;
      }
    }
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
