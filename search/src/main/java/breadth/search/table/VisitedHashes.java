package breadth.search.table;

import java.util.Arrays;

/**
 * Any longs, by open addressing, at 11 to 16 bytes each. It is exact: what it stores is a
 * one-to-one mix of the state. A large set is split into shards, which grow one at a time and which
 * threads share out.
 */
public final class VisitedHashes implements Visited {
  private static final int SHARD_BITS = 8;
  private static final int SPLIT_AT = 2048;
  private static final int LOOK_AHEAD = 64;

  private Shard[] shards = {new Shard(64)};

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    int count = 0;
    for (int start = from; start < to; start += LOOK_AHEAD) {
      int end = Math.min(to, start + LOOK_AHEAD);
      if (shards.length > 1) {
        prefetch(states, start, end);
      }
      for (int i = start; i < end; i++) {
        long hash = Hashing.mix(states[i]);
        if (shardOf(hash).add(hash)) {
          fresh[count++] = states[i];
        }
      }
    }
    return count;
  }

  /** Reads each state's slot without branching on it, so the cache misses overlap. */
  private void prefetch(long[] states, int from, int to) {
    long touched = 0;
    for (int i = from; i < to; i++) {
      long hash = Hashing.mix(states[i]);
      long[] slots = shardOf(hash).slots;
      touched += slots[Shard.home(hash, slots)];
    }
    shardOf(Hashing.mix(states[from])).touched = touched;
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
    if (shards.length == 1 && shards[0].size >= SPLIT_AT) {
      Shard whole = shards[0];
      shards = new Shard[1 << SHARD_BITS];
      Arrays.setAll(shards, i -> new Shard(16));
      shardOf(0).hasZero = whole.hasZero;
      for (long hash : whole.slots) {
        if (hash != 0) {
          shardOf(hash).add(hash);
        }
      }
    }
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
    /** Zero marks an empty slot. */
    long[] slots;

    boolean hasZero;
    int size;

    /** Never read: storing what a prefetch loaded keeps the compiler from dropping the loads. */
    @SuppressWarnings("unused")
    long touched;

    Shard(int capacity) {
      slots = new long[capacity];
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
      int slot = find(hash, slots);
      if (slots[slot] != 0) {
        return false;
      }
      slots[slot] = hash;
      if (++size > slots.length - slots.length / 4) {
        grow();
      }
      return true;
    }

    private void grow() {
      long[] larger = new long[slots.length + slots.length / 2];
      for (long hash : slots) {
        if (hash != 0) {
          larger[find(hash, larger)] = hash;
        }
      }
      slots = larger;
    }

    static int home(long hash, long[] slots) {
      return Hashing.below(hash << SHARD_BITS, slots.length);
    }

    /** The slot that holds the hash, or the empty one where it belongs. */
    private static int find(long hash, long[] slots) {
      int slot = home(hash, slots);
      while (slots[slot] != 0 && slots[slot] != hash) {
        slot = slot + 1 == slots.length ? 0 : slot + 1;
      }
      return slot;
    }
  }
}
