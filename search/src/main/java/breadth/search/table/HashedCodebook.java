package breadth.search.table;

/**
 * Numbers states from 0 in order of arrival. A slot holds a hash beside a code, so growing never
 * touches the states, and a state is compared in full only when its hash matches.
 */
public abstract class HashedCodebook<S> implements Codebook<S> {
  private static final long HASH = 0xFFFFFFFF00000000L;
  private static final int MOST_SLOTS = 1 << 30;

  private long[] slots = new long[32];
  private int filled;
  private int size;

  /** Never read: storing what a prefetch loaded keeps the compiler from dropping the loads. */
  @SuppressWarnings("unused")
  private long touched;

  abstract boolean matches(int code, S state, long fingerprint);

  abstract void append(S state, long fingerprint);

  /** An empty codebook that gives the same fingerprints. */
  abstract HashedCodebook<S> sibling();

  @Override
  public final long code(S state) {
    return code(state, fingerprint(state));
  }

  final long code(S state, long fingerprint) {
    long hash = Hashing.mix(fingerprint) & HASH;
    int slot = slotOf(state, fingerprint, hash);
    if (slots[slot] != 0) {
      return codeIn(slots[slot]);
    }
    int code = number(state, fingerprint);
    slots[slot] = hash | (code + 1);
    if (++filled > slots.length / 4 * 3) {
      grow();
    }
    return code;
  }

  /** Reads each fingerprint's slot without branching on it, so the cache misses overlap. */
  final void prefetch(long[] fingerprints, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[Hashing.below(Hashing.mix(fingerprints[i]), slots.length)];
    }
    touched = sum;
  }

  /** Gives a new state the next code. */
  private int number(S state, long fingerprint) {
    if (size == MOST_SLOTS) {
      throw new OutOfMemoryError("more states than one table can hold");
    }
    append(state, fingerprint);
    return size++;
  }

  @Override
  public final long find(S state) {
    long fingerprint = fingerprint(state);
    long entry = slots[slotOf(state, fingerprint, Hashing.mix(fingerprint) & HASH)];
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

  private int slotOf(S state, long fingerprint, long hash) {
    for (int slot = Hashing.below(hash, slots.length); ; slot = (slot + 1) & (slots.length - 1)) {
      long entry = slots[slot];
      if (entry == 0 || ((entry & HASH) == hash && matches(codeIn(entry), state, fingerprint))) {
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
