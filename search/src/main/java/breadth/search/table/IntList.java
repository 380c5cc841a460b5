package breadth.search.table;

import java.util.Arrays;

/** An append-only list of up to 2^31 ints, in pages so that growing never copies it. */
public final class IntList {
  private static final int PAGE_BITS = 14;
  private static final int PAGE = 1 << PAGE_BITS;

  private int[][] pages = {{}};
  private int size;

  public int get(int position) {
    return pages[position >>> PAGE_BITS][position & (PAGE - 1)];
  }

  public void add(int value) {
    pageWithRoom()[size++ & (PAGE - 1)] = value;
  }

  public void addAll(int[] values, int count) {
    for (int done = 0; done < count; ) {
      int[] page = pageWithRoom();
      int run = Math.min(count - done, page.length - (size & (PAGE - 1)));
      System.arraycopy(values, done, page, size & (PAGE - 1), run);
      size += run;
      done += run;
    }
  }

  public long bytes() {
    return 4L * size;
  }

  /** The first page starts small, for the sake of small searches. */
  private int[] pageWithRoom() {
    int page = size >>> PAGE_BITS;
    if (page == 0 && size == pages[0].length) {
      pages[0] = Arrays.copyOf(pages[0], Math.max(16, 4 * size));
    } else if (page > 0 && size % PAGE == 0) {
      pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
      pages[page] = new int[PAGE];
    }
    return pages[page];
  }
}
