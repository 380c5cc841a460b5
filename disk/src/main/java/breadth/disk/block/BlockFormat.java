package breadth.disk.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * The layout of a block: a checksum, the length of its body, and the body. The body is the last key
 * in full, so that a reader can pass the block by, and then each key's difference from the one
 * before. A run is blocks of ascending keys, ended by a block with no body.
 */
final class BlockFormat {
  static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  static final int LENGTH_AT = 4;
  static final int BODY_AT = 8;

  /** The most bytes that a number takes. */
  static final int LONGEST = 9;

  private static final int USUAL_WORDS = 2048;

  private BlockFormat() {}

  /** How many longs the keys of a full block are. */
  static int capacity(int words) {
    return Math.max(1, USUAL_WORDS / words) * words;
  }

  static int longestBody(int words) {
    return Long.BYTES * words + LONGEST * capacity(words);
  }

  /** It covers the run's name and the block's place, so that no block can pass for another. */
  static int checksum(String run, long number, byte[] block, int end) {
    CRC32C crc = new CRC32C();
    crc.update(run.getBytes(UTF_8));
    crc.update(ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(0, number));
    crc.update(block, LENGTH_AT, end - LENGTH_AT);
    return (int) crc.getValue();
  }
}
