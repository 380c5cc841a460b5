package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Endgames by pushes. A position is a set of boxes and a region, which is flooded just once. */
final class EndgamesByPushes extends Endgames {
  private final PlayerReach reach;
  private final byte[] blocked;
  private final int[] boxes;

  /** For each set, where its newest region is in {@link #regions}; 0 if it has none. */
  private final int[] newest;

  /** Each region is its pushes and the set's region before it, then a bit for each square. */
  private long[] regions = new long[1024];

  private final int regionLength;
  private int end = 1;

  EndgamesByPushes(Floor floor, BoxSetIndex sets, WorkMeter meter) {
    super(floor, sets, meter);
    newest = new int[sets.count()];
    regionLength = 1 + Bits.none(floor).length;
    reach = new PlayerReach(floor);
    blocked = floor.emptyOfBoxes();
    boxes = new int[sets.boxes];
    sets.forEachOnGoals(floor, this::startFrom);
  }

  @Override
  int cost(int set, int player) {
    for (int at = newest[set]; at != 0; at = (int) regions[at]) {
      if (Bits.has(regions, at + 1, player)) {
        return (int) (regions[at] >>> 32);
      }
    }
    return UNKNOWN;
  }

  @Override
  IntUnaryOperator pushCosts(MutablePosition position) {
    return behind -> 1;
  }

  /** Counts the next array of regions too, once it is nearly due. */
  @Override
  long tableBytes() {
    return 4L * newest.length + (end > regions.length / 8 * 7 ? 24L : 8L) * regions.length;
  }

  @Override
  void stepBack(int set, int player) {
    meter.spendSteps(16);
    if (cost(set, player) != UNKNOWN) {
      return;
    }
    sets.squares(set, boxes);
    markBoxes(1);
    reach.from(player, blocked);
    markBoxes(0);
    meter.spendSteps(64 + 4 * reach.size());
    addRegion(set);
    for (int box : boxes) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int to = floor.next(box, direction);
        if (reach.has(to) && reach.has(floor.next(to, direction))) {
          queue(sets.numberAfter(boxes, box, to), floor.next(to, direction));
        }
      }
    }
  }

  /** Every region is next to some box. */
  private void startFrom(int[] solved) {
    meter.spend(1);
    for (int box : solved) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int player = floor.next(box, direction);
        if (player != floor.wall && Arrays.binarySearch(solved, player) < 0) {
          queue(sets.number(solved), player);
        }
      }
    }
  }

  private void markBoxes(int mark) {
    for (int box : boxes) {
      blocked[box] = (byte) mark;
    }
  }

  private void addRegion(int set) {
    if (end + regionLength > regions.length) {
      regions = Arrays.copyOf(regions, Math.multiplyExact(2, regions.length));
    }
    regions[end] = (long) depth() << 32 | newest[set];
    for (int i = 0; i < reach.size(); i++) {
      regions[end + 1 + (reach.square(i) >>> 6)] |= 1L << reach.square(i);
    }
    newest[set] = end;
    end += regionLength;
  }
}
