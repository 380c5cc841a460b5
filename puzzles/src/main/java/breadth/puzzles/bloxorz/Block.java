package breadth.puzzles.bloxorz;

import breadth.puzzles.grid.Grid;

/**
 * A position in the full game. The two halves are on one cell when the block stands, side by side
 * when it lies, and otherwise split.
 *
 * @param active the cell of the half that moves while the block is split
 * @param bridges those that are on, a bit each
 */
record Block(int active, int other, int bridges) {
  boolean isStanding() {
    return active == other;
  }

  boolean isWhole(Grid grid) {
    int gap = Math.abs(active - other);
    return gap <= 1 || gap == grid.stride();
  }

  Block swapped() {
    return new Block(other, active, bridges);
  }

  /** The top left cell. */
  int first() {
    return Math.min(active, other);
  }

  int last() {
    return Math.max(active, other);
  }
}
