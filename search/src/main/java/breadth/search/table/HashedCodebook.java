package breadth.search.table;

/**
 * Numbers states from 0 in order of arrival. A slot holds a hash beside a code, so growing never
 * touches the states, and a state is compared in full only when its hash matches.
 */
public abstract class HashedCodebook<S> implements Codebook<S> {
  private static final long HASH = 0xFFFFFFFF00000000L;
  private static final int MOST_SLOTS = 1 << 30;

  private long[] slots = new long[32];
  private int size;

  /** Well spread in its high 32 bits. */
  abstract long hash(S state);

  abstract boolean matches(int code, S state);

  abstract void append(S state);

  @Override
  public final long code(S state) {
    long hash = hash(state) & HASH;
    int slot = slotOf(state, hash);
    if (slots[slot] != 0) {
      return codeIn(slots[slot]);
    }
    append(state);
    slots[slot] = hash | ++size;
    if (size > slots.length / 4 * 3) {
      grow();
    }
    return size - 1L;
  }

  @Override
  public final long find(S state) {
    long entry = slots[slotOf(state, hash(state) & HASH)];
    return entry == 0 ? ABSENT : codeIn(entry);
  }

  @Override
  public final long bound() {
    return size;
  }

  @Override
  public long bytes() {
    return 8L * slots.length;
  }

  private static int codeIn(long entry) {
    return (int) entry - 1;
  }

  private int slotOf(S state, long hash) {
    for (int slot = Hashing.below(hash, slots.length); ; slot = (slot + 1) & (slots.length - 1)) {
      long entry = slots[slot];
      if (entry == 0 || ((entry & HASH) == hash && matches(codeIn(entry), state))) {
        return slot;
      }
    }
  }

  private void grow() {
    if (slots.length == MOST_SLOTS) {
      throw new OutOfMemoryError("more states than one table can hold");
    }
    long[] larger = new long[2 * slots.length];
    for (long entry : slots) {
      if (entry != 0) {
        int slot = Hashing.below(entry, larger.length);
        while (larger[slot] != 0) {
          slot = (slot + 1) & (larger.length - 1);
        }
        larger[slot] = entry;
      }
    }
    slots = larger;
  }
}
