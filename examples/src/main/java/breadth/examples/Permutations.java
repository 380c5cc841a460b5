package breadth.examples;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Orders of up to 16 things, packed four bits each from the low end, and their ranks in dictionary
 * order.
 */
final class Permutations {
  static final long SORTED = 0xFEDCBA9876543210L;

  static final long ONES = 0x1111111111111111L;
  private static final long[] FACTORIALS =
      LongStream.rangeClosed(0, 16)
          .map(n -> LongStream.rangeClosed(1, n).reduce(1, Math::multiplyExact))
          .toArray();
  private static final double[] ONE_OVER_FACTORIAL =
      Arrays.stream(FACTORIALS).mapToDouble(factorial -> 0x1p60 / (double) factorial).toArray();

  /** For n things, the ways to fill each number of places. */
  private static final long[][] ARRANGEMENTS =
      IntStream.rangeClosed(0, 16)
          .mapToObj(
              n ->
                  IntStream.rangeClosed(0, n)
                      .mapToLong(k -> factorial(n) / factorial(n - k))
                      .toArray())
          .toArray(long[][]::new);

  private Permutations() {}

  static long factorial(int n) {
    return FACTORIALS[n];
  }

  static int get(long packed, int place) {
    return (int) (packed >>> (4 * place)) & 15;
  }

  /** The bits of the first places. */
  static long first(int places) {
    return places == 16 ? -1 : (1L << (4 * places)) - 1;
  }

  static long rank(long packed, int n) {
    long rank = 0;
    // For each thing, how many of the smaller ones have yet to come.
    long smaller = SORTED;
    for (int place = 0; place < n; place++) {
      int thing = get(packed, place);
      rank = rank * (n - place) + get(smaller, thing);
      smaller -= (ONES - 1) << (4 * thing);
    }
    return rank;
  }

  static long unrank(long rank, int n) {
    long fraction = fraction(rank, n);
    long packed = 0;
    long unused = SORTED;
    for (int place = 0; place < n; place++) {
      int digit = digit(fraction, n, place);
      packed |= (long) get(unused, digit) << (4 * place);
      unused = (unused & first(digit)) | (unused >>> 4 & ~first(digit));
    }
    return packed;
  }

  /** The rank as a fraction of n!, to 60 bits, which gives up its digits without a division. */
  private static long fraction(long rank, int n) {
    return (long) (((double) rank + 0.5) * ONE_OVER_FACTORIAL[n]);
  }

  /** How many things after a place are smaller than its own. */
  private static int digit(long fraction, int n, int place) {
    return (int) (((fraction * ARRANGEMENTS[n][place] & first(15)) * (n - place)) >>> 60);
  }

  /** 1 if the number of inversions is odd. */
  static int parity(long rank, int n) {
    long fraction = fraction(rank, n);
    int inversions = 0;
    for (int place = 0; place < n - 1; place++) {
      inversions += digit(fraction, n, place);
    }
    return inversions & 1;
  }

  /**
   * What the rank gains when the thing at one place is taken out and put back at another. It passes
   * one neighbour at a time, and their two digits alone tell which is the larger.
   */
  static long rankChange(long rank, int n, int from, int to) {
    long fraction = fraction(rank, n);
    int step = Integer.signum(to - from);
    int old = digit(fraction, n, from);
    int digit = old;
    long change = 0;
    for (int place = from; place != to; place += step) {
      int passed = digit(fraction, n, place + step);
      // Of two neighbours, the first is the larger only if its digit is.
      int passesLarger = (digit - passed - (step > 0 ? 1 : 0)) >>> 31;
      change += (passed + step * passesLarger - old) * factorial(n - 1 - place);
      digit -= step * (1 - passesLarger);
      old = passed;
    }
    return change + (digit - old) * factorial(n - 1 - to);
  }
}
