package breadth.search.table;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongSupplier;

/** One bit for each index below a bound, which may rise as a codebook fills. */
public final class VisitedBits implements Visited {
  private final LongSupplier bound;
  private long[] words = {};
  private long size;

  public VisitedBits(LongSupplier bound) {
    this.bound = bound;
  }

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    long[] words = this.words;
    int count = 0;
    for (int i = from; i < to; i++) {
      long state = Objects.checkIndex(states[i], size);
      long word = words[(int) (state >>> 6)];
      words[(int) (state >>> 6)] = word | (1L << state);
      fresh[count] = state;
      count += (int) (~word >>> state) & 1;
    }
    return count;
  }

  @Override
  public boolean contains(long state) {
    return state >= 0 && state < size && ((words[(int) (state >>> 6)] >>> state) & 1) != 0;
  }

  @Override
  public void makeRoom() {
    size = bound.getAsLong();
    int needed = Math.toIntExact((size + 63) >>> 6);
    if (needed > words.length) {
      words = Arrays.copyOf(words, Math.max(needed, 2 * words.length));
    }
  }

  @Override
  public long bytes() {
    return 8L * words.length;
  }
}
