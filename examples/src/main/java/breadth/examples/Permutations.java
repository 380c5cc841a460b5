package breadth.examples;

import java.util.Arrays;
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
    return pick(digits(rank, n), n);
  }

  /** For each place, how many later things are smaller. Their sum is the number of inversions. */
  static long digits(long rank, int n) {
    // The rank as a fraction of n!, to 60 bits, gives up its digits without a division for each.
    long fraction = (long) (((double) rank + 0.5) * ONE_OVER_FACTORIAL[n]);
    long digits = 0;
    for (int place = 0; place < n; place++) {
      fraction *= n - place;
      digits |= fraction >>> 60 << (4 * place);
      fraction &= first(15);
    }
    return digits;
  }

  /** 1 if the number of inversions is odd. */
  static int parity(long digits) {
    return (int) (((digits & ONES) * ONES) >>> 60) & 1;
  }

  /**
   * What the rank gains when the thing at one place is taken out and put back at another. Only the
   * digits from the one place to the other change, so this is quicker than ranking anew.
   */
  static long rankChange(long packed, long digits, int n, int from, int to) {
    int step = Integer.signum(to - from);
    int thing = get(packed, from);
    int digit = get(digits, from);
    long change = 0;
    for (int place = from; place != to; place += step) {
      int passesLarger = (thing - get(packed, place + step)) >>> 31;
      int passedDigit = get(digits, place + step) + step * passesLarger;
      change += (passedDigit - get(digits, place)) * factorial(n - 1 - place);
      digit -= step * (1 - passesLarger);
    }
    return change + (digit - get(digits, to)) * factorial(n - 1 - to);
  }

  static long pick(long digits, int n) {
    long packed = 0;
    long unused = SORTED;
    for (int place = 0; place < n; place++) {
      int digit = get(digits, place);
      packed |= (long) get(unused, digit) << (4 * place);
      unused = (unused & first(digit)) | (unused >>> 4 & ~first(digit));
    }
    return packed;
  }
}
