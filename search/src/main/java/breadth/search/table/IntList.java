package breadth.search.table;

/** An append-only list of ints, two to each long of a {@link LongList}. */
public final class IntList {
  private final LongList pairs = new LongList();
  private long size;

  public int get(long position) {
    return (int) (pairs.get(position >>> 1) >>> ((position & 1) << 5));
  }

  public void add(int value) {
    long pair = size >>> 1;
    if ((size++ & 1) == 0) {
      pairs.add(Integer.toUnsignedLong(value));
    } else {
      pairs.page(pair)[LongList.offset(pair)] |= (long) value << 32;
    }
  }

  public long bytes() {
    return pairs.bytes();
  }
}
