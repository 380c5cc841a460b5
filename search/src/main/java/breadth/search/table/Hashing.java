package breadth.search.table;

/** Spreads states and users' hash codes, which are often small and alike, over all 64 bits. */
public final class Hashing {
  /** 2^64 divided by the golden ratio, made odd. */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** Its product with {@link #GOLDEN} is 1. */
  private static final long INVERSE = 0xF1DE83E19937733DL;

  private Hashing() {}

  /** One-to-one, so a mixed state can stand for the state. */
  public static long mix(long value) {
    long mixed = (value ^ (value >>> 32)) * GOLDEN;
    return (mixed ^ (mixed >>> 29)) * GOLDEN;
  }

  /** The value that {@link #mix} gave this hash for. */
  static long unmix(long hash) {
    long shifted = hash * INVERSE;
    long folded = (shifted ^ (shifted >>> 29) ^ (shifted >>> 58)) * INVERSE;
    return folded ^ (folded >>> 32);
  }

  /** A number below {@code bound}, chosen by the high bits of the hash. */
  public static int below(long hash, int bound) {
    return (int) (((hash >>> 32) * bound) >>> 32);
  }
}
