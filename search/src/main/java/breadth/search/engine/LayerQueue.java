package breadth.search.engine;

import breadth.search.table.IntList;
import breadth.search.table.LongList;
import breadth.search.table.Visited;
import java.util.Arrays;

/**
 * The moves that wait for one layer, in a heap by second cost. Of equals the newest goes first, so
 * A* follows one promising line to the goal instead of widening them all.
 */
final class LayerQueue {
  private static final int MOST = 1 << 30;
  private static final int NUMBER_BITS = 31;

  /** Stands for every second cost that an int cannot hold. Such a move may never be needed. */
  private static final long TOO_LARGE = Integer.MAX_VALUE + 1L;

  final LongList states = new LongList();
  private final IntList parents = new IntList();

  /** The second cost, and in the low bits the entry's number counted downwards. */
  private long[] heap = new long[8];

  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(long state, int parent, long secondCost) {
    if (states.size() == MOST) {
      throw new OutOfMemoryError("more moves than one layer can hold");
    }
    long entry = (Math.min(secondCost, TOO_LARGE) << NUMBER_BITS) | (MOST - states.size());
    states.add(state);
    parents.add(parent);
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    int hole = size++;
    for (; hole > 0 && heap[(hole - 1) / 2] > entry; hole = (hole - 1) / 2) {
      heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
  }

  /** Makes the cheapest move the only one in {@code taken}, and returns its second cost. */
  long takeCheapest(StateBuffer taken) {
    long cheapest = heap[0];
    long last = heap[--size];
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && heap[child + 1] < heap[child]) {
        child++;
      }
      if (last < heap[child]) {
        break;
      }
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;

    int number = MOST - (int) (cheapest & Integer.MAX_VALUE);
    taken.size = 0;
    taken.append(states.get(number), parents.get(number));
    return cheapest >>> NUMBER_BITS;
  }

  boolean anyOutside(Visited visited) {
    for (long i = 0; i < states.size(); i++) {
      if (!visited.contains(states.get(i))) {
        return true;
      }
    }
    return false;
  }

  long bytes() {
    return states.bytes() + parents.bytes() + 8L * heap.length;
  }
}
