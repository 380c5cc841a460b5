package breadth.disk.step;

import breadth.disk.block.Keys;
import breadth.search.PackedSpace;
import breadth.search.SuccessorBuffer;
import java.util.Arrays;

/**
 * Lists the moves of one state at a time, and keeps a checksum of all that it has listed. The
 * checksum tells one set of rules from another. And since a move adds what its reverse takes away,
 * it is 0 over a whole space whose moves can all be undone. Work folders store it.
 */
public final class MoveLister {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final PackedSpace<?> space;
  private final int words;
  private final SuccessorBuffer moves;
  private final SuccessorBuffer movesBack;
  private long checksum;

  public MoveLister(PackedSpace<?> space) {
    this.space = space;
    words = space.words();
    moves = space.newBuffer();
    movesBack = space.newBuffer();
  }

  /** Lists a state's successors, and returns how many longs of {@link #successors} they fill. */
  public int list(long[] keys, int at) {
    int size = moves.expand(keys, at, at + words);
    long[] next = moves.array();
    long from = fingerprint(keys, at, words);
    long sum = 0;
    long hashes = 0;
    for (int i = 0; i < size; i += words) {
      long to = fingerprint(next, i, words);
      long hash = mix(Math.min(from, to) * GOLDEN + Math.max(from, to));
      // Two moves to one state count once, since one move may undo them both.
      if ((hashes >>> hash & 1) == 0 || !contains(next, i, next, i)) {
        sum += from < to ? hash : from > to ? -hash : 0;
      }
      hashes |= 1L << hash;
    }
    checksum += sum;
    return size;
  }

  public long[] successors() {
    return moves.array();
  }

  public long checksum() {
    return checksum;
  }

  /** Whether a state has a move to another. This leaves the checksum as it is. */
  public boolean hasMove(long[] keys, int at, long[] target, int targetAt) {
    int size = movesBack.expand(keys, at, at + words);
    return contains(movesBack.array(), size, target, targetAt);
  }

  /** Throws unless each of the moves that were just listed can be undone. */
  void requireReverses(long[] keys, int at, int size) {
    for (int i = 0; i < size; i += words) {
      if (!hasMove(successors(), i, keys, at)) {
        throw oneWay("the move from " + describe(keys, at) + " to " + describe(successors(), i));
      }
    }
  }

  public static IllegalStateException oneWay(String move) {
    return new IllegalStateException(
        move
            + " has no reverse: keepingLastLayers needs moves that can all be undone. Leave it"
            + " out, and name a new folder");
  }

  /** A checksum of distinct keys, whatever their order. */
  public static long checksumOf(long[] keys, int size, int words) {
    long sum = 0;
    for (int at = 0; at < size; at += words) {
      sum += mix(fingerprint(keys, at, words) + GOLDEN);
    }
    return sum;
  }

  static long fingerprint(long[] keys, int at, int words) {
    long hash = keys[at];
    for (int word = 1; word < words; word++) {
      hash = mix(mix(hash + GOLDEN)) + keys[at + word];
    }
    return hash;
  }

  static long mix(long value) {
    long mixed = (value ^ value >>> 32) * GOLDEN;
    return mixed ^ mixed >>> 32;
  }

  private boolean contains(long[] keys, int size, long[] key, int at) {
    for (int i = 0; i < size; i += words) {
      if (Keys.equal(keys, i, key, at, words)) {
        return true;
      }
    }
    return false;
  }

  private String describe(long[] keys, int at) {
    Object state = space.unpack(keys, at);
    return state instanceof long[] key ? Arrays.toString(key) : state.toString();
  }
}
