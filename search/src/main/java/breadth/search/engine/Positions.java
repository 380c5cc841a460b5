package breadth.search.engine;

import breadth.search.table.Hashing;
import breadth.search.table.LongList;

/** Finds states in a finished search tree. The search never needs this, so it is built later. */
public final class Positions {
  public static final int ABSENT = -1;

  private static final int MOST_SLOTS = Integer.MAX_VALUE - 8;

  private final LongList codes;

  /** Whether the codes are small enough to be their own slots. Otherwise they are hashed. */
  private final boolean dense;

  /** Positions counted from 1, so that 0 is an empty slot. */
  private final int[] slots;

  /** Never read: storing what a prefetch loaded keeps the compiler from dropping the loads. */
  @SuppressWarnings("unused")
  private long touched;

  public Positions(SearchTree tree) {
    codes = tree.states;
    long allBits = 0;
    for (int at = 0; at < codes.size(); at++) {
      allBits |= codes.get(at);
    }
    dense = allBits >= 0 && allBits < Math.min(8 * codes.size() + 4096, 1 << 30);
    if (codes.size() >= MOST_SLOTS) {
      throw new OutOfMemoryError("more states than one table can hold");
    }
    slots = new int[(int) (dense ? allBits + 1 : Math.min(2 * codes.size(), MOST_SLOTS))];
    for (long at = 0, end; at < codes.size(); at = end) {
      end = Expander.batchEnd(at, codes.size());
      prefetch(codes.page(at), LongList.offset(at), LongList.offset(end - 1) + 1);
      for (long one = at; one < end; one++) {
        slots[slotOf(codes.get(one))] = (int) one + 1;
      }
    }
  }

  /** Reads what {@link #of} will, without branching on it, so the cache misses overlap. */
  void prefetch(long[] wanted, int from, int to) {
    if (dense) {
      return;
    }
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += slots[home(wanted[i])];
    }
    for (int i = from; i < to; i++) {
      int slot = home(wanted[i]);
      sum +=
          codes.get(Math.max(0, slots[slot] - 1)) + codes.get(Math.max(0, slots[after(slot)] - 1));
    }
    touched = sum;
  }

  private int home(long code) {
    return Hashing.below(Hashing.mix(code), slots.length);
  }

  private int after(int slot) {
    return slot + 1 == slots.length ? 0 : slot + 1;
  }

  public int of(long code) {
    return dense && (code < 0 || code >= slots.length) ? ABSENT : slots[slotOf(code)] - 1;
  }

  private int slotOf(long code) {
    if (dense) {
      return (int) code;
    }
    int slot = home(code);
    while (slots[slot] != 0 && codes.get(slots[slot] - 1) != code) {
      slot = after(slot);
    }
    return slot;
  }
}
