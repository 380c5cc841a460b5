package breadth.puzzles.common;

/**
 * A search's distances, modulo 3, as sets of {@link Tiles}. Where every move can be undone, the
 * distances of neighbours differ by 1 at most, so this is enough to tell which of them is nearer.
 */
public final class Remainders {
  /** How many longs it takes for each slot. */
  public static final int COUNT = 3;

  private final long[][] sets;

  public Remainders(int slots) {
    sets = new long[][] {new long[slots], new long[slots], new long[slots]};
  }

  /** The cells whose distance leaves the same remainder as this one. Not a copy. */
  public long[] at(int distance) {
    return sets[Math.floorMod(distance, COUNT)];
  }
}
