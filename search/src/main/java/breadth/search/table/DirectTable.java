package breadth.search.table;

/**
 * An array of codes, addressed by those bits of a packed state that vary. For states such as a
 * grid's cells, which fill their ranges, it is smaller than a hash table and keeps neighbours near
 * one another in memory.
 */
final class DirectTable {
  /** The bits that vary, and the values of all the others. */
  private final long varying;

  private final long fixed;

  /** Each run of varying bits, and how far right it moves to close the gaps below it. */
  private final long[] runs;

  private final int[] shifts;

  /** Codes counted from 1, so that 0 is a state that has none. */
  final int[] entries;

  DirectTable(long example, long varying) {
    this.varying = varying;
    fixed = example & ~varying;
    runs = new long[Long.bitCount(varying & ~(varying << 1))];
    shifts = new int[runs.length];
    long left = varying;
    for (int i = 0; i < runs.length; i++) {
      runs[i] = left & ~(left + Long.lowestOneBit(left));
      shifts[i] = Long.numberOfTrailingZeros(left) - Long.bitCount(varying ^ left);
      left ^= runs[i];
    }
    entries = new int[1 << Long.bitCount(varying)];
  }

  boolean covers(long packed) {
    return (packed & ~varying) == fixed;
  }

  int indexOf(long packed) {
    long index = 0;
    for (int i = 0; i < runs.length; i++) {
      index |= (packed & runs[i]) >>> shifts[i];
    }
    return (int) index;
  }
}
