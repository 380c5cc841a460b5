package breadth.disk.block;

import java.util.Arrays;

/**
 * Sorts keys by their leading digits first. A digit is taken from the span that a bucket's keys
 * really cover, so bits that never vary cost nothing.
 */
public final class RadixSort {
  private static final int MOST_DIGIT_BITS = 11;
  private static final int MOST_FOR_INSERTION = 32;

  private final int words;
  private final long[] keys;
  private final long[] spare;

  private RadixSort(int words, long[] keys, long[] spare) {
    this.words = words;
    this.keys = keys;
    this.spare = spare;
  }

  public static void sort(long[] keys, int from, int to, int words) {
    long[] copy = Arrays.copyOfRange(keys, from, to);
    new RadixSort(words, copy, new long[copy.length]).sortFromWord(0, copy.length, 0);
    System.arraycopy(copy, 0, keys, from, copy.length);
  }

  /** Sorts the first longs of the array, drops duplicates, and returns how many longs are left. */
  public static int distinct(long[] keys, int size, int words, long[] spare) {
    new RadixSort(words, keys, spare).sortFromWord(0, size, 0);
    int kept = Math.min(size, words);
    for (int at = kept; at < size; at += words) {
      if (!KeyArrays.equal(keys, kept - words, keys, at, words)) {
        KeyArrays.copy(keys, at, keys, kept, words);
        kept += words;
      }
    }
    return kept;
  }

  /** Sorts keys that agree before the given word. */
  private void sortFromWord(int from, int to, int firstWord) {
    if (to - from <= MOST_FOR_INSERTION * words) {
      insertionSort(from, to);
      return;
    }
    for (int word = firstWord; word < words; word++) {
      long least = Long.MAX_VALUE;
      long most = Long.MIN_VALUE;
      for (int at = from + word; at < to; at += words) {
        least = Math.min(least, keys[at]);
        most = Math.max(most, keys[at]);
      }
      if (least != most) {
        sortByDigit(from, to, word, least, most - least);
        return;
      }
    }
  }

  private void sortByDigit(int from, int to, int word, long least, long span) {
    int digitBits = Math.min(MOST_DIGIT_BITS, bitLength((to - from) / words));
    int shift = Math.max(0, bitLength(span) - digitBits);
    int[] ends = new int[(int) (span >>> shift) + 1];
    for (int at = from + word; at < to; at += words) {
      ends[(int) ((keys[at] - least) >>> shift)] += words;
    }
    for (int digit = 0, start = from; digit < ends.length; digit++) {
      int size = ends[digit];
      ends[digit] = start;
      start += size;
    }
    for (int at = from; at < to; at += words) {
      int digit = (int) ((keys[at + word] - least) >>> shift);
      KeyArrays.copy(keys, at, spare, ends[digit], words);
      ends[digit] += words;
    }
    System.arraycopy(spare, from, keys, from, to - from);
    int start = from;
    for (int end : ends) {
      if (end - start > words) {
        sortFromWord(start, end, word);
      }
      start = end;
    }
  }

  private void insertionSort(int from, int to) {
    for (int next = from + words; next < to; next += words) {
      KeyArrays.copy(keys, next, spare, 0, words);
      int at = next;
      for (; at > from && KeyArrays.less(spare, 0, keys, at - words, words); at -= words) {
        KeyArrays.copy(keys, at - words, keys, at, words);
      }
      KeyArrays.copy(spare, 0, keys, at, words);
    }
  }

  private static int bitLength(long number) {
    return Long.SIZE - Long.numberOfLeadingZeros(number);
  }
}
