package breadth.puzzles.nightmare;

import static breadth.puzzles.common.Tiles.down;
import static breadth.puzzles.common.Tiles.left;
import static breadth.puzzles.common.Tiles.right;
import static breadth.puzzles.common.Tiles.up;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzles.common.Remainders;
import breadth.puzzles.common.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The frontier of one walker's search. It moves 64 cells at a time and with no branch in the step.
 * Only tiles that hold some of the layer are visited, so time stays proportional to the cells on
 * winding corridors too.
 */
final class BitFrontier {
  private final Tiles board;
  private final int across;
  private final long[] unreached;
  private final long[] arriving;

  /** The distances of the cells that have been stepped from. Null if no route is wanted. */
  private final @Nullable Remainders distances;

  /** The layer: the tiles that it is in, and its cells in each. */
  private int[] tiles;

  private long[] cells;
  private int size;
  private int distance;
  private int[] arrivals = {};

  /** Starts from one cell. */
  BitFrontier(Tiles board, long[] floor, Cell start, boolean keepsDistances) {
    this(
        board,
        floor,
        new int[] {board.tile(start.row(), start.column())},
        new long[] {Tiles.bit(start.row(), start.column())},
        keepsDistances);
  }

  private BitFrontier(
      Tiles board, long[] floor, int[] tiles, long[] cells, boolean keepsDistances) {
    this.board = board;
    this.tiles = tiles;
    this.cells = cells;
    size = tiles.length;
    across = board.across;
    unreached = floor.clone();
    arriving = new long[floor.length];
    distances = keepsDistances ? new Remainders(floor.length) : null;
    for (int i = 0; i < size; i++) {
      unreached[tiles[i]] &= ~cells[i];
    }
  }

  /** How many longs a frontier takes for each tile of the board. */
  static int longsPerTile(boolean keepsDistances) {
    return keepsDistances ? 2 + Remainders.COUNT : 2;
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
    if (distances != null) {
      addLayerTo(distances.at(distance));
    }
    settle(step());
    distance++;
  }

  private void addLayerTo(long[] set) {
    for (int i = 0; i < size; i++) {
      set[tiles[i]] |= cells[i];
    }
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

  /** Drops whatever of the layer is outside a set of cells. */
  void keepTo(long[] set) {
    for (int i = 0; i < size; i++) {
      cells[i] &= set[tiles[i]];
    }
  }

  /** The first of the shortest walks to a cell of the layer that the other has reached. */
  List<Direction> walkToTouch(Cell start, BitFrontier other, long[] floor) {
    long[] shared = new long[size];
    for (int i = 0; i < size; i++) {
      shared[i] = cells[i] & ~other.unreached[tiles[i]];
    }
    BitFrontier back = new BitFrontier(board, floor, Arrays.copyOf(tiles, size), shared, true);
    return walkInto(back, distance, start);
  }

  /** The first of the shortest walks to a cell that has been reached. */
  List<Direction> walkTo(Cell start, Cell end, long[] floor) {
    addLayerTo(cellsAt(distance));
    int remainder = 0;
    while (!board.contains(cellsAt(remainder), end)) {
      remainder++;
    }
    return walkInto(new BitFrontier(board, floor, end, true), remainder, start);
  }

  /**
   * Spreads back from the ends of the walks, a layer of this search at a time, which leaves just
   * the cells that are on a shortest walk. Then it follows those, by the first step that does so.
   */
  private List<Direction> walkInto(BitFrontier back, int endDistance, Cell start) {
    while (board.contains(back.unreached, start)) {
      back.spread();
      back.keepTo(cellsAt(endDistance - back.distance));
    }
    List<Direction> walk = new ArrayList<>();
    Cell cell = start;
    for (int left = back.distance - 1; left >= 0; left--) {
      int way = 0;
      while (!board.contains(back.cellsAt(left), cell.step(Direction.FOUR.get(way)))) {
        way++;
      }
      walk.add(Direction.FOUR.get(way));
      cell = cell.step(Direction.FOUR.get(way));
    }
    return walk;
  }

  private long[] cellsAt(int steps) {
    return Objects.requireNonNull(distances).at(steps);
  }
}
