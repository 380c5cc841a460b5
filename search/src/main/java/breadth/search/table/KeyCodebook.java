package breadth.search.table;

/** Codes for keys of a fixed number of longs, copied end to end with no object for each. */
public final class KeyCodebook extends HashedCodebook<long[]> {
  private final int width;
  private final LongList words = new LongList();

  public KeyCodebook(int width) {
    this.width = width;
  }

  public static void checkWidth(long[] key, int width) {
    if (key.length != width) {
      throw new IllegalArgumentException("a key has " + key.length + " words, expected " + width);
    }
  }

  @Override
  HashedCodebook<long[]> sibling() {
    return new KeyCodebook(width);
  }

  @Override
  public long fingerprint(long[] key) {
    checkWidth(key, width);
    long hash = 0;
    for (long word : key) {
      hash = Hashing.mix(hash) + word;
    }
    return hash;
  }

  @Override
  boolean matches(int code, long[] key, long fingerprint) {
    for (int i = 0; i < width; i++) {
      if (words.get((long) code * width + i) != key[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  void append(long[] key, long fingerprint) {
    for (long word : key) {
      words.add(word);
    }
  }

  @Override
  public long[] state(long code) {
    long[] key = new long[width];
    for (int i = 0; i < width; i++) {
      key[i] = words.get(code * width + i);
    }
    return key;
  }

  @Override
  public long bytes() {
    return super.bytes() + words.bytes();
  }
}
