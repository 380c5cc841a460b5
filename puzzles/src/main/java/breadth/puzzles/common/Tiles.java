package breadth.puzzles.common;

import breadth.puzzle.Cell;
import breadth.puzzle.kernel.PaddedGrid;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A board cut into tiles of 8x8 cells, so that a set of cells is a long for each tile: a byte for
 * each column, a bit for each row. Empty tiles frame the board.
 */
public final class Tiles {
  /** The cells in a tile's first row. */
  private static final long TOP_ROW = 0x0101010101010101L;

  /** What to add to a tile to go down. */
  public final int across;

  private final PaddedGrid grid;

  public Tiles(PaddedGrid grid) {
    this.grid = grid;
    across = (grid.columns() + 7) / 8 + 1;
  }

  /** How many tiles there are, the frame included. */
  public int count() {
    return tile(grid.rows() + 7, 0) + across;
  }

  public int tile(int row, int column) {
    return (row / 8 + 1) * across + column / 8;
  }

  public static long bit(int row, int column) {
    return 1L << (8 * (column & 7) + (row & 7));
  }

  /** Whether a set has a cell, which may be off the board. */
  public boolean contains(long[] set, Cell cell) {
    int row = cell.row();
    int column = cell.column();
    return row >= 0
        && row < grid.rows()
        && column >= 0
        && column < grid.columns()
        && (set[tile(row, column)] & bit(row, column)) != 0;
  }

  /**
   * The cells that are still in their tile after a move of so many rows. Those that leave it are
   * where the opposite move of {@code 8 - rows} puts them, in the next tile.
   */
  public static long up(long cells, int rows) {
    return (cells & ~firstRows(rows)) >>> rows;
  }

  public static long down(long cells, int rows) {
    return (cells & firstRows(8 - rows)) << rows;
  }

  public static long left(long cells, int columns) {
    return cells >>> (8 * columns);
  }

  public static long right(long cells, int columns) {
    return cells << (8 * columns);
  }

  /**
   * 1 if these are the first cells to arrive in a tile, and else 0. A branch would be a coin toss.
   */
  public static int areFirst(long arriving, long before) {
    return (int) (((arriving | -arriving) & ~(before | -before)) >>> 63);
  }

  private static long firstRows(int count) {
    return (TOP_ROW << count) - TOP_ROW;
  }

  /** The cells whose terrain is not this, which must be coded by a power of two. */
  public long[] without(int code) {
    long[] cells = new long[count()];
    ByteBuffer terrain = ByteBuffer.wrap(grid.terrain()).order(ByteOrder.LITTLE_ENDIAN);
    for (int row = 0; row < grid.rows(); row++) {
      addRow(terrain, Integer.numberOfTrailingZeros(code), row, cells);
    }
    return cells;
  }

  private void addRow(ByteBuffer terrain, int codeBit, int row, long[] cells) {
    int first = tile(row, 0);
    int cell = grid.cell(row, 0);
    for (int i = 0; i < across - 1; i++) {
      cells[first + i] |= (~terrain.getLong(cell + 8 * i) >>> codeBit & TOP_ROW) << (row & 7);
    }
    cells[first + across - 2] &= -1L >>> (8 * (-grid.columns() & 7));
  }

  /** The cells of a tile whose right-hand neighbour is in the set. */
  public long leftOf(long[] cells, int tile) {
    return left(cells[tile], 1) | right(cells[tile + 1], 7);
  }

  /** The cells of a tile whose lower neighbour is in the set. */
  public long above(long[] cells, int tile) {
    return up(cells[tile], 1) | down(cells[tile + across], 7);
  }
}
