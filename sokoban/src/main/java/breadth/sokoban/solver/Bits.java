package breadth.sokoban.solver;

/** Sets of squares, a bit for each, in bare arrays so that they can be stored side by side. */
final class Bits {
  private Bits() {}

  /** An empty set, with room for the wall too. */
  static long[] none(Floor floor) {
    return new long[floor.size / Long.SIZE + 1];
  }

  static boolean has(long[] bits, int square) {
    return has(bits, 0, square);
  }

  /** For a set that starts part of the way along the array. */
  static boolean has(long[] bits, int start, int square) {
    return (bits[start + (square >>> 6)] >>> square & 1) != 0;
  }

  static void add(long[] bits, int square) {
    bits[square >>> 6] |= 1L << square;
  }

  static void remove(long[] bits, int square) {
    bits[square >>> 6] &= ~(1L << square);
  }

  static int count(long[] bits) {
    int count = 0;
    for (long word : bits) {
      count += Long.bitCount(word);
    }
    return count;
  }
}
