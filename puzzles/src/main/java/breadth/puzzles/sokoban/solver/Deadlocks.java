package breadth.puzzles.sokoban.solver;

/**
 * Which few boxes are unsolvable even with the floor to themselves. More boxes only get in the way,
 * so a position that holds such a few is lost.
 */
final class Deadlocks {
  private final Sets sets;
  private final int count;

  /** For each 64 squares of the player and each set, a bit for each square that is solvable. */
  private final long[] solvable;

  /** The boxes, in rising order, after the push in question. */
  private final int[] after;

  private int pushed;
  private int base;
  private long player;

  /** Finishes the endgames, and keeps only which are solvable. */
  Deadlocks(Endgames endgames, int boxCount) {
    while (endgames.advance()) {}
    sets = endgames.sets;
    count = sets.count();
    solvable = endgames.solvable();
    after = new int[boxCount];
  }

  /** Whether a push, with the player following the box, puts it among an unsolvable few. */
  boolean afterPush(int[] sorted, int from, int to) {
    int size = 0;
    pushed = 0;
    for (int box : sorted) {
      if (box != from) {
        pushed += box < to ? 1 : 0;
        after[box < to ? size : size + 1] = box;
        size++;
      }
    }
    after[pushed] = to;
    base = (from >>> 6) * count;
    player = 1L << from;
    return anyLost(sets.boxes - 1, after.length, 0);
  }

  long bytes() {
    return 8L * solvable.length;
  }

  /**
   * Tries each box before {@code end} as the set's box of this rank, never passing over the pushed.
   */
  private boolean anyLost(int rank, int end, int number) {
    boolean owed = pushed < end;
    int first = owed ? Math.max(rank, pushed) : rank;
    if (rank == 0) {
      long all = player;
      for (int i = first; i < (owed ? pushed + 1 : end); i++) {
        all &= solvable[base + number + sets.weight(0, after[i])];
      }
      return all == 0;
    }
    for (int i = first; i < end; i++) {
      if (anyLost(rank - 1, i, number + sets.weight(rank, after[i]))) {
        return true;
      }
    }
    return false;
  }
}
