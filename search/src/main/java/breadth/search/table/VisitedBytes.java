package breadth.search.table;

/** One byte for each index: the fastest set, since marking needs neither a shift nor a branch. */
public final class VisitedBytes implements Visited {
  private final byte[] marks;

  /** Takes over the array. An index whose byte is already nonzero is never admitted. */
  public VisitedBytes(byte[] marks) {
    this.marks = marks;
  }

  /** The array itself, for marking each state as it is added, with no batch in between. */
  public byte[] marks() {
    return marks;
  }

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    byte[] marks = this.marks;
    int count = 0;
    for (int i = from; i < to; i++) {
      long state = states[i];
      int index = Indices.check(state, marks);
      int mark = marks[index] & 0xFF;
      marks[index] = 1;
      fresh[count] = state;
      count += (mark - 1) >>> 31;
    }
    return count;
  }

  @Override
  public boolean contains(long state) {
    return marks[Indices.check(state, marks)] != 0;
  }

  @Override
  public long bytes() {
    return marks.length;
  }
}
