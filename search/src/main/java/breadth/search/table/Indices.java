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

  private static IndexOutOfBoundsException outOfRange(long state, long size) {
    return new IndexOutOfBoundsException(
        "the state %d is out of range: Search.ofIndices was told that states are from 0 to %d"
            .formatted(state, size - 1));
  }
}
