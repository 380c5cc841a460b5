package breadth.disk.block;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Writes keys as a run of {@linkplain BlockFormat blocks}. The stream is the caller's to close. */
public final class RunWriter implements KeySink {
  private final OutputStream out;
  private final String name;
  private final int words;
  private final TaskMonitor monitor;
  private final byte[] block;
  private final long[] previous;
  private int end;
  private int room;
  private long blocks;
  private long bytes;

  public RunWriter(OutputStream out, String name, int words, TaskMonitor monitor) {
    this.out = out;
    this.name = name;
    this.words = words;
    this.monitor = monitor;
    block = new byte[BlockFormat.BODY_AT + BlockFormat.longestBody(words)];
    previous = new long[words];
    beginBlock();
  }

  @Override
  public void add(long[] keys, int from, int to) throws IOException {
    for (int at = from; at < to; ) {
      int count = Math.min(room, to - at);
      end = words == 1 ? encodeLongs(keys, at, at + count) : encodeKeys(keys, at, at + count);
      at += count;
      room -= count;
      if (room == 0) {
        endBlock();
      }
    }
  }

  /** Ends the run, and returns its length in bytes. */
  public long finish() throws IOException {
    if (room < BlockFormat.capacity(words)) {
      endBlock();
    }
    write(BlockFormat.BODY_AT);
    return bytes;
  }

  private int encodeLongs(long[] keys, int from, int to) {
    int at = end;
    long last = previous[0];
    for (int i = from; i < to; i++) {
      at = put(keys[i] - last, at);
      last = keys[i];
    }
    previous[0] = last;
    return at;
  }

  /** Only the first words ascend. For the others, the bits that change are the smaller number. */
  private int encodeKeys(long[] keys, int from, int to) {
    int at = end;
    for (int i = from; i < to; i += words) {
      at = put(keys[i] - previous[0], at);
      for (int word = 1; word < words; word++) {
        at = put(keys[i + word] ^ previous[word], at);
      }
      KeyArrays.copy(keys, i, previous, 0, words);
    }
    return at;
  }

  /**
   * Seven bits to a byte. The zeros at the low end of the first byte count the bytes that follow,
   * so neither writing nor reading needs a loop.
   */
  private int put(long number, int at) {
    if (number >>> 56 != 0) {
      block[at] = 0;
      BlockFormat.LONG.set(block, at + 1, number);
      return at + BlockFormat.LONGEST;
    }
    // Times 37 over 256 is a division by 7, for numbers this small.
    int more = ((63 - Long.numberOfLeadingZeros(number | 1)) * 37) >>> 8;
    BlockFormat.LONG.set(block, at, (number << 1 | 1) << more);
    return at + more + 1;
  }

  private void beginBlock() {
    end = BlockFormat.BODY_AT + Long.BYTES * words;
    room = BlockFormat.capacity(words);
    Arrays.fill(previous, 0);
  }

  private void endBlock() throws IOException {
    for (int word = 0; word < words; word++) {
      BlockFormat.LONG.set(block, BlockFormat.BODY_AT + Long.BYTES * word, previous[word]);
    }
    write(end);
    beginBlock();
  }

  private void write(int length) throws IOException {
    BlockFormat.INT.set(block, BlockFormat.LENGTH_AT, length - BlockFormat.BODY_AT);
    BlockFormat.INT.set(block, 0, BlockFormat.checksum(name, blocks++, block, length));
    monitor.writing(length);
    out.write(block, 0, length);
    bytes += length;
  }
}
