package breadth.sokoban.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The pushes that it would take if boxes never got in each other's way, each going to a target of
 * its own. A position is lost if there is no such matching, or if boxes are frozen off their goals.
 */
final class MatchingBound {
  /** The tables for frozen boxes may take one part in so many of the memory allowed. */
  private static final int PARTS_OF_MEMORY = 8;

  private final DirectedLevel level;
  private final LoneBox open;
  private final WorkMeter meter;
  private final Freeze freeze;
  private final Matching matching;

  /** The distances when these boxes, frozen on their goals, count as walls. */
  private final Map<BitSet, LoneBox> walled = new HashMap<>();

  private final long[] walls;
  private LoneBox lone;
  private boolean usesWalls;
  private long bytes;

  /** Each box keeps its row in the matching from one position to the next, as far as it can. */
  private final int[] boxOfRow;

  private final int[] rowOfBox;

  MatchingBound(DirectedLevel level, LoneBox lone, WorkMeter meter) {
    this.level = level;
    this.lone = lone;
    this.meter = meter;
    open = lone;
    freeze = new Freeze(level, lone);
    matching = new Matching(level.targets.length);
    walls = Bits.none(level.floor);
    boxOfRow = new int[level.boxes.length];
    Arrays.fill(boxOfRow, level.floor.wall);
    rowOfBox = new int[level.floor.size];
  }

  /** From now on, frozen boxes count as walls. An easy level would not repay the tables. */
  void useFrozenBoxes() {
    usesWalls = true;
  }

  int of(MutablePosition position) {
    if (!level.isBackward && freeze.isDeadlock(position)) {
      return LowerBound.LOST;
    }
    if (usesWalls && !Arrays.equals(walls, freeze.frozen)) {
      System.arraycopy(freeze.frozen, 0, walls, 0, walls.length);
      lone = withWalls(BitSet.valueOf(walls));
    }
    int spare = 0;
    for (int box : position.boxes) {
      if (boxOfRow[rowOfBox[box]] != box) {
        while (position.hasBox(boxOfRow[spare])) {
          spare++;
        }
        boxOfRow[spare] = box;
        rowOfBox[box] = spare;
      }
      meter.spendSteps(matching.set(rowOfBox[box], lone.distances(box, position.player)));
    }
    return bound(matching.total());
  }

  /** A quick bound for one push on from the last position. */
  int after(int push) {
    // The player stays on the same side of every other box, so only this one's distances change.
    int[] distances = lone.distances(level.to(push), level.playerAfter(push));
    meter.spendSteps(distances.length);
    return bound(matching.leastTotalWith(rowOfBox[DirectedLevel.from(push)], distances));
  }

  long bytes() {
    return open.bytes() + bytes;
  }

  private LoneBox withWalls(BitSet frozen) {
    LoneBox known = walled.get(frozen);
    if (known != null || !meter.allows(PARTS_OF_MEMORY * bytes)) {
      return known != null ? known : open;
    }
    byte[] blocked = level.floor.emptyOfBoxes();
    frozen.stream().forEach(box -> blocked[box] = 1);
    LoneBox made = new LoneBox(level, level.targets, blocked, meter);
    walled.put(frozen, made);
    bytes += made.bytes();
    return made;
  }

  private static int bound(long total) {
    return total < LoneBox.NEVER ? (int) total : LowerBound.LOST;
  }
}
