package breadth.disk.folder;

/** The hashes that work folders store sums of. They are part of the format, and never change. */
public final class Hashes {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  public static long ofKey(long[] keys, int at, int words) {
    long hash = mix(keys[at]);
    for (int word = 1; word < words; word++) {
      hash = mix(mix(hash) + keys[at + word]);
    }
    return hash;
  }

  /** Of distinct keys, whatever their order. */
  public static long ofSet(long[] keys, int size, int words) {
    long sum = 0;
    for (int at = 0; at < size; at += words) {
      sum += mix(ofKey(keys, at, words));
    }
    return sum;
  }

  /** From the hashes of a move's two ends. That of its reverse has the other sign. */
  public static long ofMove(long from, long to) {
    return from * Long.rotateLeft(to, 32) - to * Long.rotateLeft(from, 32);
  }

  public static long mix(long value) {
    long mixed = (value ^ value >>> 32 ^ GOLDEN) * GOLDEN;
    return mixed ^ mixed >>> 29;
  }
}
