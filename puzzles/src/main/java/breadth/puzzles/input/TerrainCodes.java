package breadth.puzzles.input;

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

  TerrainCodes(String symbols) {
    this.symbols = symbols;
    zeros = EACH_BYTE * symbols.charAt(0);
    ones = EACH_BYTE * symbols.charAt(1);
    twos = EACH_BYTE * symbols.charAt(symbols.length() > 2 ? 2 : 0);
  }

  static ByteBuffer words(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  int of(char symbol) {
    return symbols.indexOf(symbol);
  }

  /** False if the row is under eight cells or holds anything but terrain; the codes are then junk. */
  boolean translate(ByteBuffer text, int from, int width, ByteBuffer cells, int to) {
    if (width < 8) {
      return false;
    }
    // The last eight may overlap the eight before them.
    long strangers = translate(text, from + width - 8, cells, to + width - 8);
    for (int i = 0; i < width - 8; i += 8) {
      strangers |= translate(text, from + i, cells, to + i);
    }
    return strangers == 0;
  }

  private long translate(ByteBuffer text, int from, ByteBuffer cells, int to) {
    long eight = text.getLong(from);
    long notZero = differ(eight, zeros);
    long notOne = differ(eight, ones);
    cells.putLong(to, notZero + (notZero & notOne));
    return notZero & notOne & differ(eight, twos);
  }

  /** 1 in each byte where the two differ. */
  private static long differ(long a, long b) {
    long bits = a ^ b;
    return (((bits & LOW_BITS) + LOW_BITS) | bits) >>> 7 & EACH_BYTE;
  }
}
