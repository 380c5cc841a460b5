package breadth.disk.block;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a run of {@linkplain BlockFormat blocks}, and checks each before any of it is used. */
public final class RunReader implements Closeable {
  private static final long LOW_BITS = 0x0101010101010101L;

  private final InputStream in;
  private final String name;
  private final int words;
  private final TaskMonitor monitor;
  final long[] lastKey;
  private byte[] block = new byte[BlockFormat.BODY_AT];
  private int end;
  private long blocks;

  public RunReader(InputStream in, String name, int words, TaskMonitor monitor) {
    this.in = in;
    this.name = name;
    this.words = words;
    this.monitor = monitor;
    lastKey = new long[words];
  }

  /** Reads to the end of a file that holds just this run. */
  public void checkWholeFile() throws IOException {
    while (next()) {
      // To read a block is to check it.
    }
    if (in.read() >= 0) {
      throw new DamageException(name, "it goes on after its last block");
    }
  }

  /** Reads the next block. False at the end of the run. */
  boolean next() throws IOException {
    monitor.check();
    read(0, BlockFormat.BODY_AT);
    int length = (int) BlockFormat.INT.get(block, BlockFormat.LENGTH_AT);
    if (length < 0 || length > BlockFormat.longestBody(words)) {
      throw damage("has a wrong length");
    }
    end = BlockFormat.BODY_AT + length;
    // A number is read as a whole long, which may reach past the end.
    if (block.length < end + Long.BYTES) {
      block = Arrays.copyOf(block, end + Long.BYTES + length / 4);
    }
    read(BlockFormat.BODY_AT, length);
    if ((int) BlockFormat.INT.get(block, 0) != BlockFormat.checksum(name, blocks, block, end)) {
      throw damage("has a wrong checksum");
    }
    blocks++;
    if (length == 0) {
      return false;
    }
    for (int word = 0; word < words; word++) {
      lastKey[word] = (long) BlockFormat.LONG.get(block, BlockFormat.BODY_AT + Long.BYTES * word);
    }
    return true;
  }

  /** The size of the block that was read last. */
  int blockBytes() {
    return end;
  }

  /** Passes over the first blocks, before any has been read. */
  void skipTo(long number, long offset) throws IOException {
    in.skipNBytes(offset);
    blocks = number;
  }

  /** How long an array {@link #decode} needs. */
  int mostWords() {
    return Math.min(end, BlockFormat.capacity(words)) + Long.BYTES;
  }

  /** Puts the block's keys in the array, and returns how many longs they are. */
  int decode(long[] keys) {
    byte[] bytes = block;
    long sum = 0;
    int size = 0;
    for (int at = BlockFormat.BODY_AT + Long.BYTES * words; at < end; ) {
      long raw = (long) BlockFormat.LONG.get(bytes, at);
      // Among close keys most numbers are one byte, and eight can be taken at once.
      if ((raw & 1) != 0) {
        int count = Math.min(Long.numberOfTrailingZeros(~raw & LOW_BITS) >>> 3, end - at);
        for (int i = 0; i < Long.BYTES; i++) {
          sum += raw >>> (8 * i + 1) & 0x7F;
          keys[size + i] = sum;
        }
        size += count;
        sum = keys[size - 1];
        at += count;
      } else if ((raw & 0xFF) != 0) {
        int length = Long.numberOfTrailingZeros(raw) + 1;
        sum += raw << (64 - 8 * length) >>> (64 - 7 * length);
        keys[size++] = sum;
        at += length;
      } else {
        sum += (long) BlockFormat.LONG.get(bytes, at + 1);
        keys[size++] = sum;
        at += BlockFormat.LONGEST;
      }
    }
    if (words > 1) {
      sumsToKeys(keys, size);
    }
    return size;
  }

  /** Running sums are the keys if those have one word. Wider keys are built from the numbers. */
  private void sumsToKeys(long[] keys, int size) {
    for (int i = size - 1; i > 0; i--) {
      keys[i] -= keys[i - 1];
    }
    for (int at = words; at < size; at += words) {
      keys[at] += keys[at - words];
      for (int i = at + 1; i < at + words; i++) {
        keys[i] ^= keys[i - words];
      }
    }
  }

  private void read(int at, int length) throws IOException {
    if (in.readNBytes(block, at, length) < length) {
      throw damage("is cut short");
    }
  }

  private IOException damage(String fault) {
    return new DamageException(name, "its block " + blocks + " " + fault);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
