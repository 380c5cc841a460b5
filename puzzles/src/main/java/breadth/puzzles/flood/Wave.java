package breadth.puzzles.flood;

import java.util.Arrays;

/**
 * One posture's share of a {@link Flood}: the tiles that its layer is in, and its cells in each.
 */
final class Wave {
  private final long[] floor;
  private final long[] unreached;
  private final long[] arriving;
  private int[] arrivingTiles = new int[16];
  private int arrivals;
  private int[] tiles = new int[16];
  private long[] cells = new long[16];
  private int size;

  Wave(long[] floor) {
    this.floor = floor;
    unreached = floor.clone();
    arriving = new long[floor.length];
  }

  void start(int tile, long cell) {
    tiles[0] = tile;
    cells[0] = cell;
    size = 1;
    unreached[tile] &= ~cell;
  }

  boolean hasReached(int tile, long cell) {
    return (unreached[tile] & cell) == 0;
  }

  /**
   * Moves the layer up and down. Some cells stay in their tile, and the rest spill into the next.
   */
  void moveVertically(int up, int down, int across, Wave target) {
    int[] listed = target.roomFor(3 * size);
    long[] arriving = target.arriving;
    int count = target.arrivals;
    long topRows = Tiles.firstRows(up);
    long bottomRows = ~Tiles.firstRows(8 - down);
    for (int i = 0; i < size; i++) {
      int tile = tiles[i];
      long top = cells[i] & topRows;
      long bottom = cells[i] & bottomRows;
      long inside = (cells[i] ^ top) >>> up | (cells[i] ^ bottom) << down;
      count = arrive(tile - across, top << (8 - up), arriving, listed, count);
      count = arrive(tile, inside, arriving, listed, count);
      count = arrive(tile + across, bottom >>> (8 - down), arriving, listed, count);
    }
    target.arrivals = count;
  }

  void moveSideways(int left, int right, Wave target) {
    int[] listed = target.roomFor(3 * size);
    long[] arriving = target.arriving;
    int count = target.arrivals;
    for (int i = 0; i < size; i++) {
      int tile = tiles[i];
      long from = cells[i];
      count = arrive(tile - 1, from << (64 - 8 * left), arriving, listed, count);
      count = arrive(tile, from >>> (8 * left) | from << (8 * right), arriving, listed, count);
      count = arrive(tile + 1, from >>> (64 - 8 * right), arriving, listed, count);
    }
    target.arrivals = count;
  }

  /** Lists the tile if these are the first cells to arrive in it. */
  private static int arrive(int tile, long moved, long[] arriving, int[] listed, int count) {
    long before = arriving[tile];
    arriving[tile] = before | moved;
    listed[count] = tile;
    return count + (int) (((moved | -moved) & ~(before | -before)) >>> 63);
  }

  /** Makes the arrivals that are new the layer, and returns how many tiles they are in. */
  int settle() {
    if (tiles.length < arrivals) {
      tiles = new int[2 * arrivals];
      cells = new long[2 * arrivals];
    }
    int count = 0;
    for (int i = 0; i < arrivals; i++) {
      int tile = arrivingTiles[i];
      long fresh = arriving[tile] & unreached[tile];
      arriving[tile] = 0;
      unreached[tile] ^= fresh;
      tiles[count] = tile;
      cells[count] = fresh;
      count += (int) ((fresh | -fresh) >>> 63);
    }
    arrivals = 0;
    size = count;
    return count;
  }

  boolean touches(Wave other) {
    long shared = 0;
    for (int i = 0; i < size; i++) {
      shared |= cells[i] & ~other.unreached[tiles[i]];
    }
    return shared != 0;
  }

  void keepToFloor() {
    for (int i = 0; i < size; i++) {
      cells[i] &= floor[tiles[i]];
    }
  }

  private int[] roomFor(int more) {
    if (arrivingTiles.length <= arrivals + more) {
      arrivingTiles = Arrays.copyOf(arrivingTiles, 2 * (arrivals + more));
    }
    return arrivingTiles;
  }
}
