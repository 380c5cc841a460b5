package breadth.search.codec;

import java.util.Arrays;

/** Digits for characters, in the order that they were seen. */
final class Alphabet extends Digits {
  private char[] symbols = {};

  /** For each character, its digit counted from 1, or 0 if it has none. */
  private int[] digits = {};

  @Override
  void observe(long number) {
    char symbol = (char) number;
    if (digit(symbol) < 0) {
      digits = Arrays.copyOf(digits, Math.max(digits.length, symbol + 1));
      symbols = Arrays.copyOf(symbols, symbols.length + 1);
      symbols[symbols.length - 1] = symbol;
      digits[symbol] = symbols.length;
      width = KeyBits.width(symbols.length - 1);
    }
  }

  /** The symbol's digit, or -1. */
  int digit(char symbol) {
    return symbol < digits.length ? digits[symbol] - 1 : -1;
  }

  char symbol(int digit) {
    return symbols[digit];
  }

  @Override
  long pack(long number, int at, long[] key) {
    int digit = digit((char) number);
    return digit < 0 ? Codec.MISFIT : KeyBits.put(digit, at, width, key);
  }

  @Override
  long unpack(long first, long[] key, int at) {
    return symbol((int) KeyBits.get(first, key, at, width));
  }
}
