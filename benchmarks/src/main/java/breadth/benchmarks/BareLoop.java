package breadth.benchmarks;

import breadth.examples.SlidingPuzzle;

/**
 * Breadth-first search of a sliding puzzle as one would write it for speed alone: the rules
 * inlined, and the table, queue and parents sized in advance.
 */
final class BareLoop {
  private final long[] table;
  private final int shift;
  private final long[] queue;
  private final int[] parents;
  private int size;

  /** The table is at most half full. */
  BareLoop(int states) {
    table = new long[4 * Integer.highestOneBit(states)];
    shift = Long.numberOfLeadingZeros(table.length - 1L);
    queue = new long[states];
    parents = new int[states];
  }

  /** Returns how many states there are. */
  int search(SlidingPuzzle puzzle) {
    int width = puzzle.width();
    int cells = width * puzzle.height();
    visit(puzzle.solved(), -1);
    for (int head = 0; head < size; head++) {
      long tiles = queue[head];
      int blank = SlidingPuzzle.blank(tiles);
      int column = blank % width;
      if (blank >= width) {
        visit(SlidingPuzzle.slide(tiles, blank - width, blank), head);
      }
      if (blank + width < cells) {
        visit(SlidingPuzzle.slide(tiles, blank + width, blank), head);
      }
      if (column > 0) {
        visit(SlidingPuzzle.slide(tiles, blank - 1, blank), head);
      }
      if (column < width - 1) {
        visit(SlidingPuzzle.slide(tiles, blank + 1, blank), head);
      }
    }
    return size;
  }

  private void visit(long tiles, int parent) {
    int slot = (int) ((tiles * 0x9E3779B97F4A7C15L) >>> shift);
    while (table[slot] != 0) {
      if (table[slot] == tiles) {
        return;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    table[slot] = tiles;
    queue[size] = tiles;
    parents[size++] = parent;
  }
}
