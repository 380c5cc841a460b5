package breadth.search.codec;

/** A string: its length, and then its characters, which share one alphabet. */
final class TextShape extends Shape {
  private static final int MOST_LENGTH = 2000;

  private final NumberRange length = new NumberRange();
  private final Alphabet alphabet = new Alphabet();
  private int longest;

  /** How many characters are written at once. */
  private int run;

  @Override
  void observe(Object value) {
    if (value instanceof String text && text.length() <= MOST_LENGTH) {
      length.observe(text.length());
      longest = Math.max(longest, text.length());
      for (int i = 0; i < text.length(); i++) {
        alphabet.observe(text.charAt(i));
      }
    }
  }

  @Override
  int measure() {
    run = KeyBits.IN_FIRST_WORD / Math.max(1, alphabet.width);
    return length.width + longest * alphabet.width;
  }

  @Override
  long pack(Object value, int at, long[] key) {
    if (!(value instanceof String text) || text.length() > longest) {
      return Codec.MISFIT;
    }
    int width = alphabet.width;
    long first = length.pack(text.length(), at, key);
    for (int from = 0; from < text.length(); from += run) {
      int count = Math.min(run, text.length() - from);
      long digits = 0;
      for (int i = count - 1; i >= 0; i--) {
        // A digit of -1 makes the whole run negative.
        digits = digits << width | alphabet.digit(text.charAt(from + i));
      }
      if (digits < 0) {
        return Codec.MISFIT;
      }
      first |= KeyBits.put(digits, at + length.width + from * width, count * width, key);
    }
    return first;
  }

  @Override
  protected Object unpack(long first, long[] key, int at) {
    int width = alphabet.width;
    char[] text = new char[(int) length.unpack(first, key, at)];
    for (int from = 0; from < text.length; from += run) {
      int count = Math.min(run, text.length - from);
      long digits = KeyBits.get(first, key, at + length.width + from * width, count * width);
      for (int i = 0; i < count; i++, digits >>>= width) {
        text[from + i] = alphabet.symbol((int) digits & ~(-1 << width));
      }
    }
    return new String(text);
  }
}
