package breadth.puzzle;

import breadth.search.PlainRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A small rectangle of symbols that moves change, such as sliding tiles, cars or lights. Use it as
 * a state. A layout never changes: {@link #with} and {@link #swap} give a new one.
 *
 * <pre>{@code
 * Layout tiles = new Layout(2, "12x3"); // the rows "12" and "x3"
 * Cell gap = tiles.find('x');
 * Layout next = tiles.swap(gap, gap.step(Direction.RIGHT)); // "12" and "3x"
 * }</pre>
 *
 * @param cells the symbols, row by row
 */
@SuppressWarnings("exports") // JSpecify is for our checks, and no client needs it.
public record Layout(int columns, String cells) implements PlainRecord {
  public Layout {
    if (columns < 1 || cells.length() % columns != 0) {
      throw new IllegalArgumentException(cells.length() + " cells do not make rows of " + columns);
    }
  }

  /** Makes a layout with the same symbols as a grid. */
  public static Layout of(Grid grid) {
    return new Layout(grid.columns(), String.join("", grid.padded().lines()));
  }

  public int rows() {
    return cells.length() / columns;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 0
        && cell.column() >= 0
        && cell.column() < columns
        && (long) cell.row() * columns < cells.length();
  }

  /**
   * The symbol on a cell.
   *
   * @throws IndexOutOfBoundsException if the cell is outside
   */
  public char at(Cell cell) {
    return cells.charAt(index(cell));
  }

  /** Whether a cell is inside and has this symbol. */
  public boolean has(Cell cell, char symbol) {
    return contains(cell) && at(cell) == symbol;
  }

  /**
   * The first cell with this symbol.
   *
   * @throws NoSuchElementException if there is none
   */
  public Cell find(char symbol) {
    int index = cells.indexOf(symbol);
    if (index < 0) {
      throw new NoSuchElementException("the layout has no '" + symbol + "'");
    }
    return new Cell(index / columns, index % columns);
  }

  /** The cells with this symbol, in reading order. */
  public List<Cell> all(char symbol) {
    List<Cell> all = new ArrayList<>();
    for (int index = cells.indexOf(symbol); index >= 0; index = cells.indexOf(symbol, index + 1)) {
      all.add(new Cell(index / columns, index % columns));
    }
    return all;
  }

  /** A copy with another symbol on one cell. */
  public Layout with(Cell cell, char symbol) {
    char[] changed = cells.toCharArray();
    changed[index(cell)] = symbol;
    return new Layout(columns, new String(changed));
  }

  /** A copy in which two cells have each other's symbols. */
  public Layout swap(Cell one, Cell other) {
    char[] changed = cells.toCharArray();
    changed[index(one)] = at(other);
    changed[index(other)] = at(one);
    return new Layout(columns, new String(changed));
  }

  /** Written out, since the first call of a generated one costs a short run milliseconds. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout layout
        && columns == layout.columns
        && cells.equals(layout.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  /** A line for each row. */
  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    for (int first = 0; first < cells.length(); first += columns) {
      lines.add(cells.substring(first, first + columns));
    }
    return lines.toString();
  }

  private int index(Cell cell) {
    if (!contains(cell)) {
      throw new IndexOutOfBoundsException(cell + " is outside the layout; ask contains first");
    }
    return cell.row() * columns + cell.column();
  }
}
