package breadth.toolkit.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns rows of up to three kinds of terrain into their codes, eight cells at a time. */
final class TerrainCodes {
  static final int NONE = -1;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * EACH_BYTE;

  private final String symbols;
  private final long zeros;
  private final long ones;
  private final long twos;

  /** Rows with any but the first three symbols are left to {@link #of}. */
  TerrainCodes(String symbols) {
    this.symbols = symbols;
    zeros = EACH_BYTE * symbols.charAt(0);
    ones = EACH_BYTE * symbols.charAt(symbols.length() > 1 ? 1 : 0);
    twos = EACH_BYTE * symbols.charAt(symbols.length() > 2 ? 2 : 0);
  }

  static ByteBuffer words(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  int of(char symbol) {
    return symbols.indexOf(symbol);
  }

  /**
   * False if the row is under eight cells or holds anything but terrain; the codes are then junk.
   */
  boolean translate(ByteBuffer text, int from, int width, ByteBuffer cells, int to) {
    if (width < 8) {
      return false;
    }
    long strangers = 0;
    for (int i = 0; i < width; i += 8) {
      // The last eight may overlap the eight before them.
      int at = Math.min(i, width - 8);
      long eight = text.getLong(from + at);
      // Adding 0x7F sets the top bit of each ASCII byte that is not zero.
      long notZero = (eight ^ zeros) + LOW_BITS;
      long neither = notZero & ((eight ^ ones) + LOW_BITS);
      strangers |= eight | (neither & ((eight ^ twos) + LOW_BITS));
      cells.putLong(to + at, (notZero >>> 7 & EACH_BYTE) + (neither >>> 7 & EACH_BYTE));
    }
    return (strangers & ~LOW_BITS) == 0;
  }
}
