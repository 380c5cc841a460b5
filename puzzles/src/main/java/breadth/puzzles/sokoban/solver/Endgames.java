package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Limits;
import java.util.Arrays;

/**
 * The fewest pushes from every position of so many boxes, found by pulling them back from the
 * goals. A position is a set of squares and a region for the player. Sets are numbered, so there is
 * no hashing, and a region is flooded once, when it is first reached; that makes it several times
 * cheaper for each position than a search forwards.
 */
final class Endgames {
  static final int LOST = -1;

  private static final int POSITIONS_BETWEEN_CHECKS = 256;

  final Sets sets;
  private final Floor floor;
  private final Limits limits;
  private final Reach reach;
  private final byte[] blocked;
  private final int[] boxes;

  /** For each set, where its newest region is in {@link #regions}; 0 if it has none. */
  private final int[] newest;

  /** Each region is its pushes and the set's region before it, then a bit for each square. */
  private long[] regions = new long[1024];

  private final int regionLength;
  private int end = 1;

  /** Pulls that lead to the next layer: a set's number and the player's square. */
  private long[] pulls = new long[64];

  private int pullCount;
  private int pushes;

  /** Starts with nothing settled. */
  Endgames(Floor floor, Sets sets, Limits limits) {
    this.floor = floor;
    this.sets = sets;
    this.limits = limits;
    limits.check(4L * sets.count());
    newest = new int[sets.count()];
    regionLength = 1 + (floor.size + 63) / 64;
    reach = new Reach(floor);
    blocked = floor.emptyOfBoxes();
    boxes = new int[sets.boxes];
    sets.forEachOnGoals(floor, this::startFrom);
  }

  /** The fewest pushes from a position, or {@link #LOST} if it is in no layer so far. */
  int pushes(int set, int player) {
    for (int at = newest[set]; at != 0; at = (int) regions[at]) {
      if ((regions[at + 1 + (player >>> 6)] >>> player & 1) != 0) {
        return (int) (regions[at] >>> 32);
      }
    }
    return LOST;
  }

  /**
   * Settles the positions that are one push further from solved. False if there were none to try.
   */
  boolean advance() {
    long[] layer = Arrays.copyOf(pulls, pullCount);
    pullCount = 0;
    for (int i = 0; i < layer.length; i++) {
      if (i % POSITIONS_BETWEEN_CHECKS == 0) {
        limits.check(bytes());
      }
      if (pushes((int) (layer[i] >>> 32), (int) layer[i]) == LOST) {
        settle((int) (layer[i] >>> 32), (int) layer[i]);
      }
    }
    pushes++;
    return layer.length > 0;
  }

  /** How many pushes a position that is in no layer so far needs at least. */
  int layers() {
    return pushes;
  }

  long bytes() {
    return 4L * newest.length + 8L * regions.length + 16L * pulls.length;
  }

  /**
   * For each 64 squares of the player and each set, a bit for each square that is in some layer.
   */
  long[] solvable() {
    long[] solvable = new long[(regionLength - 1) * newest.length];
    for (int set = 0; set < newest.length; set++) {
      for (int at = newest[set]; at != 0; at = (int) regions[at]) {
        for (int word = 0; word < regionLength - 1; word++) {
          solvable[word * newest.length + set] |= regions[at + 1 + word];
        }
      }
    }
    return solvable;
  }

  /** Every region is next to some box. */
  private void startFrom(int[] solved) {
    for (int box : solved) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int player = floor.next(box, direction);
        if (player != floor.wall && Arrays.binarySearch(solved, player) < 0) {
          addPull(sets.number(solved), player);
        }
      }
    }
  }

  private void settle(int set, int player) {
    sets.squares(set, boxes);
    Floor.mark(boxes, blocked, 1);
    reach.from(player, blocked);
    Floor.mark(boxes, blocked, 0);
    addRegion(set);
    for (int box : boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int to = floor.next(box, direction);
        if (reach.has(to) && reach.has(floor.next(to, direction))) {
          addPull(sets.numberAfter(boxes, box, to), floor.next(to, direction));
        }
      }
    }
  }

  private void addRegion(int set) {
    if (end + regionLength > regions.length) {
      regions = Arrays.copyOf(regions, Math.multiplyExact(2, regions.length));
    }
    regions[end] = (long) pushes << 32 | newest[set];
    for (int i = 0; i < reach.size(); i++) {
      regions[end + 1 + (reach.square(i) >>> 6)] |= 1L << reach.square(i);
    }
    newest[set] = end;
    end += regionLength;
  }

  private void addPull(int set, int player) {
    if (pullCount == pulls.length) {
      pulls = Arrays.copyOf(pulls, 2 * pullCount);
    }
    pulls[pullCount++] = (long) set << 32 | player;
  }
}
