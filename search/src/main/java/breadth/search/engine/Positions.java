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
    for (int at = 0; at < codes.size(); at++) {
      slots[slotOf(codes.get(at))] = at + 1;
    }
  }

  public int of(long code) {
    return dense && (code < 0 || code >= slots.length) ? ABSENT : slots[slotOf(code)] - 1;
  }

  private int slotOf(long code) {
    if (dense) {
      return (int) code;
    }
    int slot = Hashing.below(Hashing.mix(code), slots.length);
    while (slots[slot] != 0 && codes.get(slots[slot] - 1) != code) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }
}
