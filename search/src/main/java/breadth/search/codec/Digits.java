package breadth.search.codec;

/** Gives each number that it has observed a digit of a few bits. Other numbers may get one too. */
abstract class Digits {
  /** How many bits a digit has. */
  int width;

  abstract void observe(long number);

  /** Writes the number's digit, as {@link Shape#pack} does. */
  abstract long pack(long number, int at, long[] key);

  abstract long unpack(long first, long[] key, int at);
}
