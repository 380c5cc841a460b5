package breadth.disk.block;

import org.jspecify.annotations.Nullable;

/** The keys from one key up to, but not including, another. A missing end is unbounded. */
public final class Range {
  public static final Range ALL = new Range(null, null);

  private final long @Nullable [] from;
  private final long @Nullable [] until;

  public Range(long @Nullable [] from, long @Nullable [] until) {
    this.from = from;
    this.until = until;
  }

  public boolean startsAfter(long[] keys, int at) {
    return from != null && KeyArrays.less(keys, at, from, 0, from.length);
  }

  public boolean endsBy(long[] keys, int at) {
    return until != null && !KeyArrays.less(keys, at, until, 0, until.length);
  }

  /** Where the range begins among sorted keys. */
  int start(long[] keys, int size) {
    return from == null ? 0 : KeyArrays.lowerBound(keys, 0, size, from, 0, from.length);
  }

  /** Where the range ends among sorted keys. */
  public int end(long[] keys, int size) {
    return until == null ? size : KeyArrays.lowerBound(keys, 0, size, until, 0, until.length);
  }
}
