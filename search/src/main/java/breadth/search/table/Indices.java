package breadth.search.table;

/** The range check of a numbered state, with a message in the user's terms. */
public final class Indices {
  private Indices() {}

  public static long check(long state, long size) {
    if (state < 0 || state >= size) {
      throw outOfRange(state, size);
    }
    return state;
  }

  /** The state as an index into the array. */
  public static int check(long state, byte[] marks) {
    int index = (int) state;
    // In this form the compiler merges the test with the array's own.
    if (index < 0 || index >= marks.length || index != state) {
      throw outOfRange(state, marks.length);
    }
    return index;
  }

  private static IndexOutOfBoundsException outOfRange(long state, long size) {
    return new IndexOutOfBoundsException(
        "the state %d is out of range: Search.ofIndices was told that states are from 0 to %d"
            .formatted(state, size - 1));
  }
}
