package breadth.disk.step;

import breadth.disk.block.Cursor;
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

  private static final int BATCH = 128;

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

  /** Where the next batch of the cursor's states ends. A batch's successors stay in the cache. */
  public int batchEnd(Cursor states) {
    return Math.min(states.end, states.at + BATCH * words);
  }

  /** Lists the successors of some states, and returns how many longs they fill. */
  public int list(long[] keys, int from, int to) {
    int size = moves.expand(keys, from, to);
    addToChecksum(keys, size);
    return size;
  }

  private void addToChecksum(long[] keys, int size) {
    long[] next = successors();
    int[] parents = parents();
    long sum = 0;
    long hashes = 0;
    int parent = -1;
    for (int move = 0, count = size / words; move < count; move++) {
      int at = words == 1 ? move : move * words;
      // A bit for each earlier move of the same state, cleared without a branch.
      hashes &= (Integer.toUnsignedLong(parents[at] ^ parent) - 1) >> 63;
      parent = parents[at];
      long from = hash(keys, parent, words);
      long to = hash(next, at, words);
      // Two moves to one state count once, since one move may undo them both.
      if ((hashes >>> to & 1) == 0 || !isRepeated(at)) {
        sum += from * Long.rotateLeft(to, 32) - to * Long.rotateLeft(from, 32);
      }
      hashes |= 1L << to;
    }
    checksum += sum;
  }

  private boolean isRepeated(int at) {
    for (int i = at - words; i >= 0 && parents()[i] == parents()[at]; i -= words) {
      if (Keys.equal(successors(), i, successors(), at, words)) {
        return true;
      }
    }
    return false;
  }

  /** For each successor, the offset of the state that it came from. */
  private int[] parents() {
    return moves.parents();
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
    for (int i = 0; i < size; i += words) {
      if (Keys.equal(movesBack.array(), i, target, targetAt, words)) {
        return true;
      }
    }
    return false;
  }

  /** Throws unless one of the moves that were just listed can be undone. */
  void requireReverse(long[] keys, int move) {
    int at = parents()[move];
    if (!hasMove(successors(), move, keys, at)) {
      throw oneWay("the move from " + describe(keys, at) + " to " + describe(successors(), move));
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
      sum += mix(hash(keys, at, words));
    }
    return sum;
  }

  private static long hash(long[] keys, int at, int words) {
    long hash = mix(keys[at]);
    for (int word = 1; word < words; word++) {
      hash = mix(mix(hash) + keys[at + word]);
    }
    return hash;
  }

  static long mix(long value) {
    long mixed = (value ^ value >>> 32 ^ GOLDEN) * GOLDEN;
    return mixed ^ mixed >>> 29;
  }

  private String describe(long[] keys, int at) {
    Object state = space.unpack(keys, at);
    return state instanceof long[] key ? Arrays.toString(key) : state.toString();
  }
}
