package breadth.search.codec;

/**
 * Writes and reads runs of bits in a key. The first long is passed apart from the array, so that a
 * key of one long needs no array. Its top two bits stay free, for states that do not fit.
 */
final class KeyBits {
  static final int IN_FIRST_WORD = 62;
  private static final int FREE = Long.SIZE - IN_FIRST_WORD;

  private KeyBits() {}

  static int words(int bits) {
    return (bits + FREE + Long.SIZE - 1) / Long.SIZE;
  }

  static int capacity(int words) {
    return words * Long.SIZE - FREE;
  }

  /** How many bits it takes to write the numbers from 0 to this one, which is unsigned. */
  static int width(long largest) {
    return Long.SIZE - Long.numberOfLeadingZeros(largest);
  }

  /** Returns the bits that belong in the first long, and adds any others to the array. */
  static long put(long value, int at, int width, long[] key) {
    return at + width <= IN_FIRST_WORD ? value << at : putWide(value, at, width, key);
  }

  static long get(long first, long[] key, int at, int width) {
    return at + width <= IN_FIRST_WORD
        ? (first >>> at) & ~(-1L << width)
        : getWide(first, key, at, width);
  }

  private static long putWide(long value, int at, int width, long[] key) {
    int inFirst = Math.max(0, IN_FIRST_WORD - at);
    int place = at + inFirst + FREE;
    long rest = value >>> inFirst;
    if (rest != 0) {
      key[place >>> 6] |= rest << place;
      if ((place & 63) + width - inFirst > Long.SIZE) {
        key[(place >>> 6) + 1] |= rest >>> -place;
      }
    }
    return (value & ~(-1L << inFirst)) << at;
  }

  private static long getWide(long first, long[] key, int at, int width) {
    if (width == 0) {
      return 0;
    }
    int inFirst = Math.max(0, IN_FIRST_WORD - at);
    int place = at + inFirst + FREE;
    long rest = key[place >>> 6] >>> place;
    if ((place & 63) + width - inFirst > Long.SIZE) {
      rest |= key[(place >>> 6) + 1] << -place;
    }
    long low = (first >>> at) & ~(-1L << inFirst);
    return ((rest << inFirst) | low) & (-1L >>> -width);
  }
}
