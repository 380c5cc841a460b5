package breadth.search.codec;

/**
 * How the values in one place of a state are packed. A shape first observes values, then is
 * measured, and from then on does not change. Its bits begin at {@code at}, as {@link KeyBits}
 * counts.
 */
abstract class Shape {
  /** Makes room for a value. One of another type is ignored, and will not fit. */
  abstract void observe(Object value);

  /** Settles where its parts go, and returns how many bits it takes. */
  abstract int measure();

  /** Returns its bits of the key's first long, or a negative number if the value does not fit. */
  abstract long pack(Object value, int at, long[] key);

  protected abstract Object unpack(long first, long[] key, int at);
}
