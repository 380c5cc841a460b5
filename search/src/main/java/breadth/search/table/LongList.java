package breadth.search.table;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/**
 * An append-only list in pages, so that growing never copies it and a search that needs only the
 * end of it can give the start back.
 */
public final class LongList {
  private static final int PAGE_BITS = 13;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final long[] NONE = {};

  private long[][] pages = {new long[16]};
  private long[] last = pages[0];
  private long[] spare = NONE;
  private int forgottenPages;
  private long size;

  public long size() {
    return size;
  }

  public long get(long position) {
    return page(position)[offset(position)];
  }

  /** The array that holds this position, for loops that read a run of them. */
  public long[] page(long position) {
    return pages[(int) (position >>> PAGE_BITS)];
  }

  public static int offset(long position) {
    return (int) position & (PAGE - 1);
  }

  /** The first position of the page after this position's. */
  public static long pageEnd(long position) {
    return (position | (PAGE - 1)) + 1;
  }

  public void add(long value) {
    last[offset(size)] = value;
    advance(1);
  }

  public void addAll(long[] values, int count) {
    for (int done = 0; done < count; ) {
      int run = Math.min(count - done, last.length - offset(size));
      System.arraycopy(values, done, last, offset(size), run);
      advance(run);
      done += run;
    }
  }

  public long[] toArray() {
    long[] values = new long[Math.toIntExact(size)];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(i);
    }
    return values;
  }

  /** Frees the pages that lie wholly before this position. */
  public void forgetBefore(long position) {
    while (forgottenPages < position >>> PAGE_BITS) {
      spare = pages[forgottenPages];
      pages[forgottenPages++] = NONE;
    }
  }

  /** The first position that has not been forgotten. */
  public long firstKept() {
    return (long) forgottenPages * PAGE;
  }

  public void replaceAll(LongUnaryOperator change) {
    for (long at = firstKept(); at < size; at++) {
      page(at)[offset(at)] = change.applyAsLong(get(at));
    }
  }

  public long bytes() {
    return 8 * (size - firstKept());
  }

  private void advance(int count) {
    boolean full = offset(size) + count == last.length;
    size += count;
    if (full) {
      grow();
    }
  }

  private void grow() {
    int page = (int) (size >>> PAGE_BITS);
    if (page == 0) {
      last = Arrays.copyOf(last, Math.min(PAGE, 4 * last.length));
    } else {
      last = spare.length == PAGE ? spare : new long[PAGE];
      spare = NONE;
    }
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    pages[page] = last;
  }
}
