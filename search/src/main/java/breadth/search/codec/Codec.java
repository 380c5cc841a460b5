package breadth.search.codec;

import breadth.search.table.Equality;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Packs states into keys of one long or several, and unpacks them. It is derived from the states
 * met so far, and from nothing else, so the same states give the same codec on every machine. A
 * later state may not fit. Of those that fit, two are equal just if their keys are. Threads may
 * share a codec.
 */
public final class Codec {
  /** What {@link #pack} returns for a state that does not fit. */
  public static final long MISFIT = -1;

  /** The most bits for which a table with a bit for each key is better than a hash table. */
  public static final int MOST_TABLE_BITS = 26;

  private static final int SMALL_TABLE_BITS = 22;
  private static final int LEAST_SPARE_BITS = 3;
  private static final int MOST_BITS = 2000;

  private final Slot root;
  private final int bits;
  private final boolean checksEveryState;

  /** Whether an unpacked state holds a list, which its user could change. */
  final boolean hasList;

  private Codec(Slot root, Leaves leaves) {
    this.root = root;
    bits = root.measure();
    checksEveryState = leaves.hasOwnConstructor;
    hasList = leaves.hasList;
  }

  /** A codec for these states and others like them, or null if they are too large. */
  public static @Nullable Codec derive(Iterable<?> states) {
    Leaves leaves = new Leaves();
    Slot root = new Slot(leaves, 0);
    for (Object state : states) {
      root.observe(state);
    }
    if (root.measure() > MOST_BITS) {
      return null;
    }
    shareSpareBits(root, leaves.ranges);
    return new Codec(root, leaves);
  }

  /** Later states go beyond the numbers seen, so each number that varies gets bits in turn. */
  private static void shareSpareBits(Slot root, List<NumberRange> ranges) {
    int room = roomFor(root.measure());
    // In a table the narrowest go first, since a search meets one side of a grid before the other.
    int most = room <= MOST_TABLE_BITS ? 1 : Long.SIZE;
    for (List<NumberRange> growing = ranges; !growing.isEmpty(); most++) {
      List<NumberRange> left = new ArrayList<>();
      for (NumberRange range : growing) {
        if (range.width > most) {
          left.add(range);
        } else if (range.width > 0 && range.width < Long.SIZE) {
          range.widen(1);
          if (root.measure() <= room) {
            left.add(range);
          } else {
            range.widen(-1);
          }
        }
      }
      growing = left;
    }
  }

  private static int roomFor(int bits) {
    if (bits + LEAST_SPARE_BITS <= SMALL_TABLE_BITS) {
      return SMALL_TABLE_BITS;
    }
    return bits < MOST_TABLE_BITS ? MOST_TABLE_BITS : KeyBits.capacity(KeyBits.words(bits));
  }

  /** How many bits a key has. */
  public int bits() {
    return bits;
  }

  /** How many longs a key has. */
  public int words() {
    return KeyBits.words(bits);
  }

  /** The first long of every key is at least 0 and below this, which is at most 2^62. */
  public long limit() {
    return 1L << Math.min(bits, KeyBits.IN_FIRST_WORD);
  }

  /**
   * Returns the first long of the state's key, or a negative number if the state does not fit.
   *
   * @param key zeros, which take the key's other longs from index 1 on. A key of one long needs
   *     none
   */
  public long pack(Object state, long[] key) {
    long first = root.pack(state, 0, key);
    return checksEveryState && first >= 0 && !comesBack(state, first, key) ? MISFIT : first;
  }

  /** The state that {@link #pack} gave this first long and these others for. */
  public Object unpack(long first, long[] key) {
    return Objects.requireNonNull(root.unpack(first, key, 0));
  }

  /** A constructor that the user wrote may change its arguments, or refuse them. */
  private boolean comesBack(Object state, long first, long[] key) {
    try {
      return Equality.equal(state, unpack(first, key));
    } catch (RuntimeException refused) {
      return false;
    }
  }
}
