package breadth.search.table;

/**
 * Any longs, by open addressing. It is exact: what it stores is a one-to-one mix of the state.
 *
 * <p>A small set is one table, at most half full for speed. A large one is split into shards, at 11
 * to 16 bytes a state, which grow one at a time and which threads share out.
 */
public final class VisitedHashes implements Visited {
  private static final int SHARD_BITS = 8;

  /** Just under a power of two, so that a large table and its header fill whole heap regions. */
  private static final int FIRST_SLOTS = 63;

  private static final int LEAST_SLOTS_TO_SPLIT = 64 * FIRST_SLOTS;
  private static final int LOOK_AHEAD = 256;

  private final long slotsToSplit;
  private Shard[] shards;

  /** The set stays in one table for as long as that takes no more than about {@code bytes}. */
  public VisitedHashes(long bytes) {
    slotsToSplit = Math.max(LEAST_SLOTS_TO_SPLIT, Long.highestOneBit(bytes / 8 / 64) * FIRST_SLOTS);
    shards = new Shard[] {new Shard(FIRST_SLOTS, slotsToSplit)};
  }

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    int count = 0;
    for (int start = from; start < to; start += LOOK_AHEAD) {
      count = admitRun(states, start, Math.min(to, start + LOOK_AHEAD), fresh, count);
    }
    return count;
  }

  /** The hashes wait in the unused part of {@code fresh}, just ahead of the new states. */
  private int admitRun(long[] states, int from, int to, long[] fresh, int count) {
    int offset = count - from;
    for (int i = from; i < to; i++) {
      fresh[offset + i] = Hashing.mix(states[i]);
    }
    prefetch(fresh, count, offset + to);
    for (int i = from; i < to; i++) {
      long hash = fresh[offset + i];
      if (shardOf(hash).add(hash)) {
        fresh[count++] = states[i];
      }
    }
    return count;
  }

  /** Reads each hash's slot without branching on it, so the cache misses overlap. */
  private void prefetch(long[] hashes, int from, int to) {
    long touched = 0;
    for (int i = from; i < to; i++) {
      long[] slots = shardOf(hashes[i]).slots;
      touched += slots[Shard.home(hashes[i], slots)];
    }
    shardOf(hashes[from]).touched = touched;
  }

  @Override
  public boolean contains(long state) {
    long hash = Hashing.mix(state);
    return shardOf(hash).contains(hash);
  }

  @Override
  public int part(long state, int parts) {
    return (shardNumber(Hashing.mix(state)) * parts) >>> SHARD_BITS;
  }

  @Override
  public void makeRoom() {
    if (shards.length == 1 && shards[0].size >= slotsToSplit / 8 * 5) {
      split(shards[0]);
    }
  }

  private void split(Shard whole) {
    shards = new Shard[1 << SHARD_BITS];
    for (int i = 0; i < shards.length; i++) {
      shards[i] = new Shard(whole.slots.length >>> SHARD_BITS, 0);
    }
    shardOf(0).hasZero = whole.hasZero;
    for (long hash : whole.slots) {
      if (hash != 0) {
        shardOf(hash).add(hash);
      }
    }
  }

  @Override
  public LongList codes() {
    LongList codes = new LongList();
    for (Shard shard : shards) {
      if (shard.hasZero) {
        codes.add(0);
      }
      for (long hash : shard.slots) {
        if (hash != 0) {
          codes.add(Hashing.unmix(hash));
        }
      }
    }
    return codes;
  }

  @Override
  public long bytes() {
    long bytes = 0;
    for (Shard shard : shards) {
      bytes += 8L * shard.slots.length;
    }
    return bytes;
  }

  private Shard shardOf(long hash) {
    return shards[shardNumber(hash)];
  }

  private int shardNumber(long hash) {
    return (int) (hash >>> (64 - SHARD_BITS)) & (shards.length - 1);
  }

  private static final class Shard {
    /** With fewer slots than this, the shard doubles once it is half full. */
    private final long roomySlots;

    /** Zero marks an empty slot. */
    long[] slots;

    boolean hasZero;
    int size;
    private int mostSize;

    /** Never read: storing what a prefetch loaded keeps the compiler from dropping the loads. */
    @SuppressWarnings("unused")
    long touched;

    Shard(int capacity, long roomySlots) {
      this.roomySlots = roomySlots;
      slots = new long[capacity];
      mostSize = mostSize(capacity);
    }

    private int mostSize(int capacity) {
      return capacity < roomySlots ? capacity / 2 : capacity - capacity / 4;
    }

    boolean contains(long hash) {
      return hash == 0 ? hasZero : slots[find(hash, slots)] != 0;
    }

    boolean add(long hash) {
      if (hash == 0) {
        boolean fresh = !hasZero;
        hasZero = true;
        return fresh;
      }
      long[] slots = this.slots;
      int slot = home(hash, slots);
      for (; slots[slot] != 0; slot = after(slot, slots)) {
        if (slots[slot] == hash) {
          return false;
        }
      }
      slots[slot] = hash;
      if (++size > mostSize) {
        grow();
      }
      return true;
    }

    private void grow() {
      long[] old = slots;
      long[] larger =
          new long[old.length + (old.length < roomySlots ? old.length : old.length / 2)];
      // The processor cannot predict which slots are full, so they are gathered without a branch.
      int full = 0;
      for (long hash : old) {
        old[full] = hash;
        full += (int) ((hash | -hash) >>> 63);
      }
      for (int i = 0; i < full; i++) {
        larger[find(old[i], larger)] = old[i];
      }
      slots = larger;
      mostSize = mostSize(larger.length);
    }

    static int home(long hash, long[] slots) {
      return Hashing.below(hash << SHARD_BITS, slots.length);
    }

    private static int after(int slot, long[] slots) {
      return slot + 1 == slots.length ? 0 : slot + 1;
    }

    /** The slot that holds the hash, or the empty one where it belongs. */
    private static int find(long hash, long[] slots) {
      int slot = home(hash, slots);
      while (slots[slot] != 0 && slots[slot] != hash) {
        slot = after(slot, slots);
      }
      return slot;
    }
  }
}
