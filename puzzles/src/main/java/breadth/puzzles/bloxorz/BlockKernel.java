package breadth.puzzles.bloxorz;

import static breadth.puzzles.bloxorz.PostureSearch.IN_A_COLUMN;
import static breadth.puzzles.bloxorz.PostureSearch.IN_A_ROW;
import static breadth.puzzles.bloxorz.PostureSearch.STANDING;
import static breadth.puzzles.common.Tiles.down;
import static breadth.puzzles.common.Tiles.left;
import static breadth.puzzles.common.Tiles.right;
import static breadth.puzzles.common.Tiles.up;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Grid;
import breadth.puzzles.common.Remainders;
import breadth.puzzles.common.Tiles;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest rolls on a level with no bridges or switches. It searches the states of {@link
 * PostureSearch}, 64 cells at a time and with no branch in a roll. Only tiles that hold some of the
 * layer are visited, so time stays proportional to the cells on winding corridors too.
 */
final class BlockKernel {
  /** Each tile has a long for each posture, side by side, and then one for any of them. */
  private static final int SLOTS = 4;

  private static final int ANY = 3;

  private static final int LAYERS_BETWEEN_CHECKS = 256;

  private final Grid level;
  private final Limits limits;
  private final Tiles tiles;
  private final long[] unreached;
  private final long[] arriving;

  /** Null if no route is wanted. */
  private final @Nullable Remainders distances;

  /** The layer: for each tile that it is in, its cells in each posture, and then the tile. */
  private long[] layer = new long[SLOTS];

  private int size = 1;
  private int[] arrivals = {};

  private BlockKernel(Grid level, Block start, boolean keepsDistances, Limits limits) {
    this.level = level;
    this.limits = limits;
    tiles = new Tiles(level.padded());
    limits.check(tableBytes(keepsDistances));
    unreached = restingPlaces(tiles);
    arriving = new long[unreached.length];
    distances = keepsDistances ? new Remainders(unreached.length) : null;
    layer[PostureSearch.posture(start)] = bit(start);
    layer[ANY] = slot(start) / SLOTS;
    unreached[slot(start)] &= ~bit(start);
  }

  static Outcome<Long> moves(Grid level, Block from, Limits limits) {
    return new BlockKernel(level, from, /* keepsDistances= */ false, limits).movesTo(goal(level));
  }

  /**
   * The best route that comes first in the order of {@link Direction#FOUR}. A roll can be undone,
   * so the search is from the goal, and the route takes the first roll that gets nearer to it.
   */
  static Outcome<String> route(Grid level, Block from, Limits limits) {
    BlockKernel kernel = new BlockKernel(level, goal(level), /* keepsDistances= */ true, limits);
    return kernel.movesTo(from).map(moves -> kernel.spell(from, moves.intValue()));
  }

  private static Block goal(Grid level) {
    Cell goal = level.find('O');
    return new Block(goal, goal, 0);
  }

  private int slot(Block block) {
    Cell first = block.first();
    return SLOTS * tiles.tile(first.row(), first.column()) + PostureSearch.posture(block);
  }

  private static long bit(Block block) {
    Cell first = block.first();
    return Tiles.bit(first.row(), first.column());
  }

  private long tableBytes(boolean keepsDistances) {
    return (long) Long.BYTES * SLOTS * tiles.count() * (keepsDistances ? 2 + Remainders.COUNT : 2);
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

  private Outcome<Long> movesTo(Block end) {
    int slot = slot(end);
    long bit = bit(end);
    int moves = 0;
    try {
      for (; (unreached[slot] & bit) != 0; moves++) {
        if (size == 0) {
          return new Outcome.Unreachable<>();
        }
        if (moves % LAYERS_BETWEEN_CHECKS == 0) {
          limits.check(tableBytes(distances != null) + (long) Long.BYTES * layer.length);
        }
        if (distances != null) {
          addLayerTo(distances.at(moves));
        }
        advance();
      }
    } catch (StoppedException e) {
      return new Outcome.Stopped<>(e.limit(), moves + 1L);
    }
    return new Outcome.Found<>((long) moves);
  }

  private void addLayerTo(long[] set) {
    for (int i = 0; i < SLOTS * size; i += SLOTS) {
      int at = SLOTS * (int) layer[i + ANY];
      set[at + STANDING] |= layer[i + STANDING];
      set[at + IN_A_ROW] |= layer[i + IN_A_ROW];
      set[at + IN_A_COLUMN] |= layer[i + IN_A_COLUMN];
    }
  }

  private String spell(Block from, int moves) {
    StringBuilder route = new StringBuilder();
    Block block = from;
    for (int left = moves - 1; left >= 0; left--) {
      Direction way = firstRollInto(Objects.requireNonNull(distances).at(left), block);
      route.append(way.letter());
      block = block.rolled(way);
    }
    return route.toString();
  }

  private Direction firstRollInto(long[] set, Block block) {
    for (Direction way : Direction.FOUR) {
      Block next = block.rolled(way);
      if (level.contains(next.first()) && (set[slot(next)] & bit(next)) != 0) {
        return way;
      }
    }
    throw new IllegalStateException("no roll gets nearer from " + block);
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
