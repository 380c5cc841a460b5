package breadth.examples;

/**
 * Orders of up to 16 things, packed four bits each from the low end, and their ranks in dictionary
 * order.
 */
final class Permutations {
  static final long SORTED = 0xFEDCBA9876543210L;

  private Permutations() {}

  static long factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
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
    int unused = -1;
    for (int place = 0; place < n; place++) {
      int bit = 1 << get(packed, place);
      rank = rank * (n - place) + Integer.bitCount(unused & (bit - 1));
      unused ^= bit;
    }
    return rank;
  }

  static long unrank(long rank, int n) {
    return pick(digits(rank, n), n);
  }

  /** For each place, how many later things are smaller. Their sum is the number of inversions. */
  static long digits(long rank, int n) {
    long digits = 0;
    long rest = rank;
    for (int base = 1; base <= n; base++) {
      digits = digits << 4 | rest % base;
      rest /= base;
    }
    return digits;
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
