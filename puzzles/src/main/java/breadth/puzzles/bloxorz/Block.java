package breadth.puzzles.bloxorz;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Where the block is. Its two halves are on one cell when it stands, side by side when it lies, and
 * otherwise split. Swapping halves is free, so which is active makes no difference to equality.
 *
 * @param active the half that moves while the block is split
 * @param bridges those that are on, a bit each
 */
record Block(Cell active, Cell other, int bridges) {
  boolean isStanding() {
    return active.distanceTo(other) == 0;
  }

  boolean isWhole() {
    return active.distanceTo(other) <= 1;
  }

  boolean liesInRow() {
    return active.column() != other.column();
  }

  Block swapped() {
    return new Block(other, active, bridges);
  }

  Block with(int changedBridges) {
    return new Block(active, other, changedBridges);
  }

  /** Whether the active half comes first in reading order. */
  boolean isInOrder() {
    return active.row() != other.row()
        ? active.row() < other.row()
        : active.column() <= other.column();
  }

  Cell first() {
    return isInOrder() ? active : other;
  }

  Cell last() {
    return isInOrder() ? other : active;
  }

  /** Where it lands, whatever is there. */
  Block rolled(Direction way) {
    if (!isWhole()) {
      return new Block(active.step(way), other, bridges);
    }
    Cell beyond = (way == Direction.UP || way == Direction.LEFT ? first() : last()).step(way);
    if (isStanding()) {
      return new Block(beyond, beyond.step(way), bridges);
    }
    boolean isLengthwise = liesInRow() == (way == Direction.LEFT || way == Direction.RIGHT);
    return isLengthwise
        ? new Block(beyond, beyond, bridges)
        : new Block(active.step(way), other.step(way), bridges);
  }

  @Override
  public boolean equals(@Nullable Object that) {
    return that instanceof Block block
        && bridges == block.bridges
        && first().equals(block.first())
        && last().equals(block.last());
  }

  @Override
  public int hashCode() {
    return (first().hashCode() * 0x3C6EF35F + last().hashCode()) * 0x3C6EF35F + bridges;
  }
}
