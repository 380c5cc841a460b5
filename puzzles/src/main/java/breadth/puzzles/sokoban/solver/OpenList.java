package breadth.puzzles.sokoban.solver;

import java.util.Map;
import java.util.TreeMap;

/**
 * What a search has yet to try, in a queue for each cell of a feature space: so many boxes packed,
 * and so many regions. The cells take turns, so that one kind of position cannot use up the search,
 * however many there are of that kind.
 */
final class OpenList {
  private static final int TURN = 32;

  /** For a cell that no other matches in both features: more packed, and fewer regions. */
  private static final int LONG_TURN = 512;

  /** By boxes packed in the high bits, most first, and then by regions, fewest first. */
  private final TreeMap<Integer, BucketQueue> cells = new TreeMap<>();

  private BucketQueue queue = new BucketQueue();
  private int cell;
  private int turnLeft;

  /** Of the cells that have had a turn in this round. */
  private int fewestRegions;

  /** The most priority that this turn may take. */
  private long ceiling;

  OpenList() {
    cells.put(cell, queue);
  }

  BucketQueue cell(int packed, int regions) {
    int key = -packed << Character.SIZE | regions;
    return key == cell ? queue : cells.computeIfAbsent(key, unused -> new BucketQueue());
  }

  /**
   * The queue whose turn it is. It is empty only if all are.
   *
   * @param isBestFirst whether only cells that hold the least priority of all have a turn
   */
  BucketQueue next(boolean isBestFirst) {
    if (--turnLeft < 0 || queue.least() > ceiling) {
      long least = least();
      ceiling = isBestFirst || least == BucketQueue.EMPTY ? least : BucketQueue.EMPTY - 1;
      do {
        moveOn();
      } while (queue.least() > ceiling);
      int regions = (char) cell;
      turnLeft = regions < fewestRegions ? LONG_TURN : TURN;
      fewestRegions = Math.min(fewestRegions, regions);
    }
    return queue;
  }

  long least() {
    long least = BucketQueue.EMPTY;
    for (BucketQueue each : cells.values()) {
      least = Math.min(least, each.least());
    }
    return least;
  }

  long bytes() {
    long bytes = 0;
    for (BucketQueue each : cells.values()) {
      bytes += each.bytes();
    }
    return bytes;
  }

  private void moveOn() {
    Map.Entry<Integer, BucketQueue> next = cells.higherEntry(cell);
    if (next == null) {
      next = cells.firstEntry();
      fewestRegions = Integer.MAX_VALUE;
    }
    cell = next.getKey();
    queue = next.getValue();
  }
}
