package breadth.sokoban.solver;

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

  /** By boxes packed in the high half of the key, and regions in the low. */
  private final TreeMap<Integer, BucketQueue> cells = new TreeMap<>();

  private BucketQueue queue = new BucketQueue();
  private int cell;
  private int turnLeft;

  /** The most priority that this turn may take. */
  private long ceiling;

  OpenList() {
    cells.put(cell, queue);
  }

  BucketQueue cell(int packed, int regions) {
    int key = packed << Character.SIZE | regions;
    return key == cell ? queue : cells.computeIfAbsent(key, unused -> new BucketQueue());
  }

  /**
   * The queue whose turn it is. It is empty only if all are.
   *
   * @param isBestFirst whether only cells that hold the least priority of all have a turn
   */
  BucketQueue next(boolean isBestFirst) {
    if (cells.size() > 1 && (--turnLeft < 0 || queue.least() > ceiling)) {
      long least = least();
      ceiling = isBestFirst || least == BucketQueue.EMPTY ? least : BucketQueue.EMPTY - 1;
      do {
        moveOn();
      } while (queue.least() > ceiling);
      turnLeft = isDominated() ? TURN : LONG_TURN;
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

  private boolean isDominated() {
    int packedAlike = cell >> Character.SIZE << Character.SIZE;
    for (Map.Entry<Integer, BucketQueue> other : cells.tailMap(packedAlike).entrySet()) {
      int key = other.getKey();
      if (key != cell && (char) key <= (char) cell && other.getValue().least() <= ceiling) {
        return true;
      }
    }
    return false;
  }

  private void moveOn() {
    Map.Entry<Integer, BucketQueue> next = cells.higherEntry(cell);
    next = next == null ? cells.firstEntry() : next;
    cell = next.getKey();
    queue = next.getValue();
  }
}
