package breadth.puzzles.nightmare;

import static breadth.puzzles.common.Tiles.down;
import static breadth.puzzles.common.Tiles.left;
import static breadth.puzzles.common.Tiles.right;
import static breadth.puzzles.common.Tiles.up;

import breadth.puzzles.common.Tiles;
import java.util.Arrays;

/**
 * The frontier of one walker's search, with no routes. It moves 64 cells at a time and with no
 * branch in the step. Only tiles that hold some of the layer are visited, so time stays
 * proportional to the cells on winding corridors too.
 */
final class BitFrontier {
  private final int across;
  private final long[] floor;
  private final long[] unreached;
  private final long[] arriving;

  /** The layer: the tiles that it is in, and its cells in each. */
  private int[] tiles = new int[16];

  private long[] cells = new long[16];
  private int size = 1;
  private int[] arrivals = new int[16];

  BitFrontier(Tiles board, long[] floor, int start) {
    this.floor = floor;
    across = board.across;
    unreached = floor.clone();
    arriving = new long[floor.length];
    tiles[0] = board.tile(start);
    cells[0] = board.bit(start);
    unreached[tiles[0]] &= ~cells[0];
  }

  /** Whether the walker has nowhere new to go. */
  boolean isEmpty() {
    return size == 0;
  }

  /** Takes one step from the whole layer. */
  void spread() {
    if (arrivals.length <= 5 * size) {
      arrivals = new int[10 * size];
      tiles = Arrays.copyOf(tiles, arrivals.length);
      cells = Arrays.copyOf(cells, arrivals.length);
    }
    settle(step());
  }

  /** Returns how many tiles are arrived in. */
  private int step() {
    int count = 0;
    for (int i = 0; i < size; i++) {
      int tile = tiles[i];
      long from = cells[i];
      count = arrive(tile, up(from, 1) | down(from, 1) | left(from, 1) | right(from, 1), count);
      count = arrive(tile - across, down(from, 7), count);
      count = arrive(tile + across, up(from, 7), count);
      count = arrive(tile - 1, right(from, 7), count);
      count = arrive(tile + 1, left(from, 7), count);
    }
    return count;
  }

  private int arrive(int tile, long moved, int count) {
    long before = arriving[tile];
    arriving[tile] = before | moved;
    arrivals[count] = tile;
    return count + Tiles.areFirst(moved, before);
  }

  /** Makes the arrivals that are new the layer. */
  private void settle(int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int tile = arrivals[i];
      long fresh = arriving[tile] & unreached[tile];
      arriving[tile] = 0;
      unreached[tile] ^= fresh;
      tiles[kept] = tile;
      cells[kept] = fresh;
      kept += Tiles.areFirst(fresh, 0);
    }
    size = kept;
  }

  /** Whether the layer has a cell that another walker of the same floor has reached. */
  boolean touches(BitFrontier other) {
    long shared = 0;
    for (int i = 0; i < size; i++) {
      shared |= cells[i] & ~other.unreached[tiles[i]];
    }
    return shared != 0;
  }

  /** Drops whatever of the layer is on cells that have since been taken from the floor. */
  void keepToFloor() {
    for (int i = 0; i < size; i++) {
      cells[i] &= floor[tiles[i]];
    }
  }
}
