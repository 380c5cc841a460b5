package breadth.puzzle;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of symbols, or several layers of the same size. A grid never changes.
 *
 * <pre>{@code
 * Grid grid = Grid.of(Legend.floor(".").walls("#").pieces("S"), List.of("S.", "#."));
 * Cell start = grid.find('S');
 * grid.isOpen(start.step(Direction.RIGHT)); // true
 * grid.isOpen(start.step(Direction.DOWN));  // false: a wall
 * grid.isOpen(start.step(Direction.UP));    // false: off the grid
 * }</pre>
 *
 * <p>Usually a grid comes from the input: see {@link Input#sizedGrid}.
 */
public final class Grid {
  private final Legend legend;
  private final PaddedGrid padded;
  private final int rows;
  private final int columns;
  private final int layers;
  private final int wallCodes;

  /** What {@link #find} has found, by symbol. Threads may race to fill it, with equal cells. */
  private final @Nullable Cell[] firsts = new Cell[128];

  /** For Breadth's own readers. The array holds the layers one below another. */
  public Grid(Legend legend, int layers, PaddedGrid padded) {
    this.legend = legend;
    this.padded = padded;
    this.layers = layers;
    rows = padded.rows() / layers;
    columns = padded.columns();
    wallCodes = legend.walls().length();
  }

  /** Makes a grid with only floor, for an input that gives just the size. */
  public static Grid blank(int rows, int columns) {
    byte[] terrain = new byte[PaddedGrid.length(rows, columns)];
    return new Grid(
        Legend.floor("."), 1, new PaddedGrid(".", 0, rows, columns, terrain, List.of()));
  }

  /** Makes a grid from its rows, which must all have the same length. */
  public static Grid of(Legend legend, List<String> rows) {
    int columns = rows.get(0).length();
    String symbols = legend.terrain();
    byte[] terrain = new byte[PaddedGrid.length(rows.size(), columns)];
    List<Piece> pieces = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != columns) {
        throw new IllegalArgumentException("row " + (row + 1) + " is not as long as the first");
      }
      for (int column = 0; column < columns; column++) {
        char symbol = rows.get(row).charAt(column);
        int code = symbols.indexOf(symbol);
        if (code >= 0) {
          terrain[PaddedGrid.index(row, column, columns)] = (byte) code;
        } else if ((legend.pieces() + legend.optional()).indexOf(symbol) >= 0) {
          pieces.add(new Piece(symbol, row, column, row + 1, column + 1));
        } else {
          throw new IllegalArgumentException("the legend has no '" + symbol + "'");
        }
      }
    }
    int outside = legend.walls().isEmpty() ? 0 : 1;
    return new Grid(
        legend, 1, new PaddedGrid(symbols, outside, rows.size(), columns, terrain, pieces));
  }

  /** The number of rows in one layer. */
  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int layers() {
    return layers;
  }

  public Legend legend() {
    return legend;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 0
        && cell.row() < rows
        && cell.column() >= 0
        && cell.column() < columns
        && cell.layer() >= 0
        && cell.layer() < layers;
  }

  /** Whether a cell is on the grid and is no wall. */
  public boolean isOpen(Cell cell) {
    if (!contains(cell)) {
      return false;
    }
    int code = padded.terrain()[index(cell)];
    return code == 0 || code > wallCodes;
  }

  /** Whether a cell is in the first or last row or column. */
  public boolean isOnEdge(Cell cell) {
    return cell.row() == 0
        || cell.row() == rows - 1
        || cell.column() == 0
        || cell.column() == columns - 1;
  }

  /**
   * The symbol on a cell, as the input has it.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   */
  public char at(Cell cell) {
    if (!contains(cell)) {
      throw new IndexOutOfBoundsException(cell + " is off the grid; ask contains or isOpen first");
    }
    return padded.drawn(index(cell));
  }

  /**
   * The first cell with this symbol.
   *
   * @throws NoSuchElementException if there is none
   */
  public Cell find(char symbol) {
    Cell known = symbol < firsts.length ? firsts[symbol] : null;
    if (known != null) {
      return known;
    }
    List<Cell> all = all(symbol);
    if (all.isEmpty()) {
      throw new NoSuchElementException("the grid has no '" + symbol + "'");
    }
    if (symbol < firsts.length) {
      firsts[symbol] = all.get(0);
    }
    return all.get(0);
  }

  /** The cells with this symbol, in reading order. */
  public List<Cell> all(char symbol) {
    // There may be millions, so they are kept as numbers.
    int[] indices = padded.all(symbol);
    return new AbstractList<>() {
      @Override
      public Cell get(int i) {
        return cell(indices[i]);
      }

      @Override
      public int size() {
        return indices.length;
      }
    };
  }

  /** For Breadth's own solvers: all the cells in one array. */
  public PaddedGrid padded() {
    return padded;
  }

  /** A cell's place in the {@link #padded} array. */
  public int index(Cell cell) {
    return PaddedGrid.index(cell.layer() * rows + cell.row(), cell.column(), columns);
  }

  /** The cell at a place in the {@link #padded} array. */
  public Cell cell(int index) {
    int row = padded.row(index);
    return new Cell(row % rows, padded.column(index), row / rows);
  }

  @Override
  public String toString() {
    return String.join("\n", padded.lines());
  }
}
