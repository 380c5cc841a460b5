package breadth.disk.block;

import java.util.Arrays;

/**
 * Keys lie end to end in arrays of longs, a fixed number of words each. They are ordered by their
 * first words, as signed numbers, then by their second, and so on.
 */
public final class KeyArrays {
  private KeyArrays() {}

  public static boolean less(long[] a, int i, long[] b, int j, int words) {
    return words == 1 ? a[i] < b[j] : Arrays.compare(a, i, i + words, b, j, j + words) < 0;
  }

  public static boolean equal(long[] a, int i, long[] b, int j, int words) {
    return words == 1 ? a[i] == b[j] : Arrays.equals(a, i, i + words, b, j, j + words);
  }

  public static void copy(long[] from, int i, long[] to, int j, int words) {
    if (words == 1) {
      to[j] = from[i];
    } else {
      System.arraycopy(from, i, to, j, words);
    }
  }

  /** The offset of the first of the sorted keys in {@code [from, to)} that is not below a key. */
  public static int lowerBound(long[] keys, int from, int to, long[] key, int at, int words) {
    int low = from / words;
    for (int high = to / words; low < high; ) {
      int middle = (low + high) >>> 1;
      if (less(keys, middle * words, key, at, words)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low * words;
  }

  /** Whether a key is among some that are in ascending order. */
  public static boolean contains(long[] sorted, long[] keys, int at, int words) {
    int low = 0;
    for (int high = sorted.length / words; low < high; ) {
      int middle = (low + high) >>> 1;
      if (less(sorted, middle * words, keys, at, words)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low * words < sorted.length && equal(sorted, low * words, keys, at, words);
  }
}
