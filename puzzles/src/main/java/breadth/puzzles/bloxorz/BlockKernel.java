package breadth.puzzles.bloxorz;

import static breadth.puzzles.bloxorz.PostureSearch.IN_A_COLUMN;
import static breadth.puzzles.bloxorz.PostureSearch.IN_A_ROW;
import static breadth.puzzles.bloxorz.PostureSearch.STANDING;
import static breadth.puzzles.common.Tiles.down;
import static breadth.puzzles.common.Tiles.left;
import static breadth.puzzles.common.Tiles.right;
import static breadth.puzzles.common.Tiles.up;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzles.common.Tiles;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Counts the fewest rolls, with no route. It searches the states of {@link PostureSearch}, 64 cells
 * at a time and with no branch in a roll. Only tiles that hold some of the layer are visited, so
 * time stays proportional to the cells on winding corridors too.
 */
final class BlockKernel {
  /** Each tile has a long for each posture, side by side, and then one for any of them. */
  private static final int SLOTS = 4;

  private static final int ANY = 3;

  private final Tiles tiles;
  private final long[] unreached;
  private final long[] arriving;

  /** The layer: for each tile that it is in, its cells in each posture, and then the tile. */
  private long[] layer = new long[SLOTS];

  private int size = 1;
  private int[] arrivals = {};

  private BlockKernel(Tiles tiles, long start) {
    this.tiles = tiles;
    unreached = restingPlaces(tiles);
    arriving = new long[unreached.length];
    int cell = PostureSearch.firstCell(start);
    layer[PostureSearch.posture(start)] = tiles.bit(cell);
    layer[ANY] = tiles.tile(cell);
    unreached[SLOTS * tiles.tile(cell) + PostureSearch.posture(start)] &= ~tiles.bit(cell);
  }

  static OptionalLong moves(PaddedGrid grid, long start) {
    return new BlockKernel(new Tiles(grid), start).movesTo(grid.find('O'));
  }

  private static long[] restingPlaces(Tiles tiles) {
    long[] solid = tiles.without(PostureSearch.HOLE);
    long[] sturdy = tiles.without(PostureSearch.FRAGILE);
    long[] places = new long[SLOTS * solid.length];
    for (int tile = 0; tile < solid.length; tile++) {
      if (solid[tile] != 0) {
        places[SLOTS * tile + STANDING] = solid[tile] & sturdy[tile];
        places[SLOTS * tile + IN_A_ROW] = solid[tile] & tiles.leftOf(solid, tile);
        places[SLOTS * tile + IN_A_COLUMN] = solid[tile] & tiles.above(solid, tile);
      }
    }
    return places;
  }

  private OptionalLong movesTo(int goal) {
    int slot = SLOTS * tiles.tile(goal) + STANDING;
    long bit = tiles.bit(goal);
    long moves = 0;
    for (; (unreached[slot] & bit) != 0; moves++) {
      if (size == 0) {
        return OptionalLong.empty();
      }
      advance();
    }
    return OptionalLong.of(moves);
  }

  private void advance() {
    if (arrivals.length <= 5 * size) {
      arrivals = new int[10 * size];
      layer = Arrays.copyOf(layer, SLOTS * arrivals.length);
    }
    int count = 0;
    for (int i = 0; i < SLOTS * size; i += SLOTS) {
      count =
          roll(
              (int) layer[i + ANY],
              layer[i + STANDING],
              layer[i + IN_A_ROW],
              layer[i + IN_A_COLUMN],
              count);
    }
    size = 0;
    for (int i = 0; i < count; i++) {
      settle(arrivals[i]);
    }
  }

  /** The twelve rolls from one tile: first where they stay in it, then into each neighbour. */
  private int roll(int tile, long standing, long row, long column, int arrived) {
    int count =
        arrive(
            tile,
            left(row, 1) | right(row, 2) | up(column, 1) | down(column, 2),
            left(standing, 2) | right(standing, 1) | up(row, 1) | down(row, 1),
            up(standing, 2) | down(standing, 1) | left(column, 1) | right(column, 1),
            arrived);
    count = arrive(tile - tiles.across, down(column, 7), down(row, 7), down(standing, 6), count);
    count = arrive(tile + tiles.across, up(column, 6), up(row, 7), up(standing, 7), count);
    count = arrive(tile - 1, right(row, 7), right(standing, 6), right(column, 7), count);
    return arrive(tile + 1, left(row, 6), left(standing, 7), left(column, 7), count);
  }

  /** Lists the tile if these are the first cells to arrive in it. */
  private int arrive(int tile, long standing, long row, long column, int count) {
    long[] slots = arriving;
    int at = SLOTS * tile;
    long before = slots[at + ANY];
    long any = standing | row | column;
    slots[at + STANDING] |= standing;
    slots[at + IN_A_ROW] |= row;
    slots[at + IN_A_COLUMN] |= column;
    slots[at + ANY] = before | any;
    arrivals[count] = tile;
    return count + Tiles.areFirst(any, before);
  }

  /** Adds a tile to the layer, if any of its arrivals are new. */
  private void settle(int tile) {
    long fresh = take(tile, STANDING) | take(tile, IN_A_ROW) | take(tile, IN_A_COLUMN);
    arriving[SLOTS * tile + ANY] = 0;
    layer[SLOTS * size + ANY] = tile;
    size += Tiles.areFirst(fresh, 0);
  }

  private long take(int tile, int posture) {
    int slot = SLOTS * tile + posture;
    long fresh = arriving[slot] & unreached[slot];
    arriving[slot] = 0;
    unreached[slot] ^= fresh;
    layer[SLOTS * size + posture] = fresh;
    return fresh;
  }
}
