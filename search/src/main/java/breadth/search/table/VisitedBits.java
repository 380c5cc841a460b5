package breadth.search.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One bit for each index below a bound, which may rise as a codebook fills. */
public final class VisitedBits implements Visited {
  private final @Nullable Codebook<?> book;
  private long[] words = {};
  private long size;

  public VisitedBits(long size) {
    book = null;
    growTo(size);
  }

  public VisitedBits(Codebook<?> book) {
    this.book = book;
  }

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    long[] words = this.words;
    int count = 0;
    for (int i = from; i < to; i++) {
      long state = Indices.check(states[i], size);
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
    if (book != null) {
      growTo(book.bound());
    }
  }

  private void growTo(long bound) {
    size = bound;
    int needed = Math.toIntExact((size + 63) >>> 6);
    if (needed > words.length) {
      words = Arrays.copyOf(words, Math.max(needed, 2 * words.length));
    }
  }

  @Override
  public LongList codes() {
    LongList codes = new LongList();
    for (int word = 0; word < words.length; word++) {
      for (long rest = words[word]; rest != 0; rest &= rest - 1) {
        codes.add(64L * word + Long.numberOfTrailingZeros(rest));
      }
    }
    return codes;
  }

  @Override
  public long bytes() {
    return 8L * words.length;
  }
}
