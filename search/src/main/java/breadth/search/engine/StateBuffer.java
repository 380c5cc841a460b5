package breadth.search.engine;

import breadth.search.table.Visited;
import java.util.Arrays;

/** A reusable buffer of states and, when routes are kept, the tree position each came from. */
public class StateBuffer {
  private static final int MOST = 1 << 30;

  final boolean keepsParents;
  public long[] states = new long[32];
  public int[] parents;
  public int size;

  StateBuffer(boolean keepsParents) {
    this.keepsParents = keepsParents;
    parents = new int[keepsParents ? states.length : 0];
  }

  static StateBuffer withoutParents() {
    return new StateBuffer(/* keepsParents= */ false);
  }

  public final void append(long state, int parent) {
    appendIf(1, state, parent);
  }

  /**
   * Appends if {@code wanted} is 1, and not if it is 0. The processor cannot predict whether a
   * state is new, so there is no branch: the state is written either way.
   */
  final void appendIf(int wanted, long state, int parent) {
    int i = size;
    if (i < 0 || i >= states.length) {
      reserve(i + 1);
    }
    states[i] = state;
    if (keepsParents) {
      parents[i] = parent;
    }
    size = i + wanted;
  }

  final void appendAll(StateBuffer others, int from, int to) {
    reserve(size + to - from);
    System.arraycopy(others.states, from, states, size, to - from);
    if (keepsParents) {
      System.arraycopy(others.parents, from, parents, size, to - from);
    }
    size += to - from;
  }

  /** Admits {@code candidates[from..to)}, and becomes the ones among them that were new. */
  final void admit(StateBuffer candidates, int from, int to, Visited visited) {
    reserve(to - from);
    size = visited.admit(candidates.states, from, to, states);
    if (keepsParents) {
      // The new states are in the candidates' order, and the first move to each one won.
      for (int i = from, found = 0; found < size; i++) {
        parents[found] = candidates.parents[i];
        found += oneIfEqual(candidates.states[i], states[found]);
      }
    }
  }

  final boolean contains(long state) {
    for (int i = 0; i < size; i++) {
      if (states[i] == state) {
        return true;
      }
    }
    return false;
  }

  final boolean anyOutside(Visited visited) {
    for (int i = 0; i < size; i++) {
      if (!visited.contains(states[i])) {
        return true;
      }
    }
    return false;
  }

  /** A comparison without a branch, for loops where the processor could not predict it. */
  static int oneIfEqual(long a, long b) {
    return Long.numberOfLeadingZeros(a ^ b) >>> 6;
  }

  final void reserve(int capacity) {
    if (capacity > states.length) {
      if (capacity > MOST) {
        throw new OutOfMemoryError("more moves than one buffer can hold");
      }
      resize(Integer.highestOneBit(capacity - 1) << 1);
    }
  }

  private void resize(int capacity) {
    states = Arrays.copyOf(states, capacity);
    if (keepsParents) {
      parents = Arrays.copyOf(parents, capacity);
    }
  }

  final long bytes() {
    return 8L * states.length + 4L * parents.length;
  }
}
