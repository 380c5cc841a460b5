package breadth.puzzle;

import breadth.search.PlainRecord;
import org.jspecify.annotations.Nullable;

/** A place on a grid, counted from 0 at the top left. A flat grid has only layer 0. */
@SuppressWarnings("exports") // JSpecify is for our checks, and no client needs it.
public record Cell(int row, int column, int layer) implements PlainRecord {
  public Cell(int row, int column) {
    this(row, column, 0);
  }

  /** The next cell in a direction, which may be off the grid. */
  public Cell step(Direction direction) {
    return new Cell(row + direction.down, column + direction.right, layer + direction.deeper);
  }

  /**
   * The cell that is {@code down} rows lower and {@code right} columns to the right. Both may be
   * negative.
   */
  public Cell plus(int down, int right) {
    return new Cell(row + down, column + right, layer);
  }

  /**
   * The Manhattan distance: the number of straight steps between two cells, if there are no walls.
   */
  public int distanceTo(Cell other) {
    return Math.abs(row - other.row)
        + Math.abs(column - other.column)
        + Math.abs(layer - other.layer);
  }

  /** Written out, since the first call of a generated one costs a short run milliseconds. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell
        && row == cell.row
        && column == cell.column
        && layer == cell.layer;
  }

  /** A record's own hash code is the same for thousands of cells of a large grid. */
  @Override
  public int hashCode() {
    return (row * 0x2C1B3C6D + column) * 0x297A2D39 + layer;
  }

  /** As people count: {@code [row, column]} from {@code [1, 1]}. */
  @Override
  public String toString() {
    return "["
        + (row + 1)
        + ", "
        + (column + 1)
        + "]"
        + (layer == 0 ? "" : " of layer " + (layer + 1));
  }
}
