package breadth.search.table;

/** One byte for each index: the fastest set, since marking needs neither a shift nor a branch. */
public final class SeenBytes implements Seen {
  private final byte[] marks;

  /** Takes over the array. An index whose byte is already nonzero is never admitted. */
  public SeenBytes(byte[] marks) {
    this.marks = marks;
  }

  @Override
  public int admit(long[] states, int from, int to, long[] fresh) {
    byte[] marks = this.marks;
    int count = 0;
    for (int i = from; i < to; i++) {
      long state = states[i];
      int index = Math.toIntExact(state);
      int mark = marks[index] & 0xFF;
      marks[index] = 1;
      // Whether a state is new is a coin toss to the processor: write it anyway, and count it if so.
      fresh[count] = state;
      count += (mark - 1) >>> 31;
    }
    return count;
  }

  @Override
  public boolean contains(long state) {
    return marks[Math.toIntExact(state)] != 0;
  }

  @Override
  public long bytes() {
    return marks.length;
  }
}
