package breadth.disk.block;

import java.io.IOException;

/** A set of the indices in one segment, a bit for each. It sorts and merges with no comparison. */
public final class Bitmap {
  private final long first;
  private final long[] bits;

  /** For the indices from {@code first} on, of which there are a multiple of 64. */
  public Bitmap(long first, long count) {
    this.first = first;
    bits = new long[Math.toIntExact(count / Long.SIZE)];
  }

  /** Adds those of this segment. It closes up the others, and returns how many they are. */
  public int takeOwn(long[] indices, int size) {
    int others = 0;
    for (int i = 0; i < size; i++) {
      long index = indices[i];
      long word = (index - first) >>> 6;
      if (word < bits.length) {
        bits[(int) word] |= 1L << index;
      } else {
        indices[others++] = index;
      }
    }
    return others;
  }

  public void addAll(long[] indices, int from, int to) {
    for (int i = from; i < to; i++) {
      bits[(int) ((indices[i] - first) >>> 6)] |= 1L << indices[i];
    }
  }

  public void removeAll(long[] indices, int from, int to) {
    for (int i = from; i < to; i++) {
      bits[(int) ((indices[i] - first) >>> 6)] &= ~(1L << indices[i]);
    }
  }

  public void drainTo(KeySink sink) throws IOException {
    long[] batch = new long[BlockFormat.capacity(1) + Long.SIZE];
    for (int word = 0; word < bits.length; ) {
      int size = 0;
      for (; word < bits.length && size < BlockFormat.capacity(1); word++) {
        size = list(bits[word], first + (long) Long.SIZE * word, batch, size);
      }
      sink.add(batch, 0, size);
    }
  }

  /** Four at a time, wanted or not, since the processor cannot predict where a word ends. */
  private static int list(long word, long base, long[] batch, int from) {
    int at = from;
    for (long rest = word; rest != 0; at += 4) {
      for (int i = 0; i < 4; i++) {
        batch[at + i] = base + Long.numberOfTrailingZeros(rest);
        rest &= rest - 1;
      }
    }
    return from + Long.bitCount(word);
  }
}
