package breadth.search.codec;

/** Digits that count up from the lowest number of a range. */
final class NumberRange extends Digits {
  private long least = Long.MAX_VALUE;
  private long most = Long.MIN_VALUE;

  /** The number whose digit is 0, and the bits that no digit has. */
  private long low;

  private long excess = -1;

  @Override
  void observe(long number) {
    if (number < least || number > most) {
      least = Math.min(least, number);
      most = Math.max(most, number);
      width = KeyBits.width(most - least);
      widen(0);
    }
  }

  /** Adds bits, and makes room on both sides. Numbers that have never been negative seldom are. */
  void widen(int bits) {
    width += bits;
    excess = width == Long.SIZE ? 0 : -1L << width;
    long below = (~excess - (most - least)) >>> 1;
    low = least - (least >= 0 ? Math.min(least, below) : below);
  }

  @Override
  long pack(long number, int at, long[] key) {
    long digit = number - low;
    return (digit & excess) != 0 ? Codec.MISFIT : KeyBits.put(digit, at, width, key);
  }

  @Override
  long unpack(long first, long[] key, int at) {
    return low + KeyBits.get(first, key, at, width);
  }
}
