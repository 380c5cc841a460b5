package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/** Finds boxes that block one another for good. If any of them is off a goal, the level is lost. */
final class Freeze {
  /** The boxes that the last call found frozen, if it found no deadlock. */
  final long[] frozen;

  private final Floor floor;
  private final LoneBox lone;

  /** 1 at the wall, and at boxes that are not yet shown to be movable. */
  private final byte[] stuck;

  private final int[] suspects;

  Freeze(DirectedLevel level, LoneBox lone) {
    floor = level.floor;
    this.lone = lone;
    frozen = Bits.none(floor);
    stuck = floor.emptyOfBoxes();
    suspects = new int[level.boxes.length];
  }

  boolean isDeadlock(MutablePosition position) {
    int size = 0;
    for (int box : position.boxes) {
      if (!canMove(box, position.blocked)) {
        suspects[size++] = box;
        stuck[box] = 1;
      }
    }
    for (int before = -1; size != before; ) {
      before = size;
      for (int i = size - 1; i >= 0; i--) {
        if (canMove(suspects[i], stuck)) {
          stuck[suspects[i]] = 0;
          suspects[i] = suspects[--size];
        }
      }
    }
    Arrays.fill(frozen, 0);
    boolean offGoal = false;
    for (int i = 0; i < size; i++) {
      offGoal |= !floor.isGoal[suspects[i]];
      stuck[suspects[i]] = 0;
      Bits.add(frozen, suspects[i]);
    }
    return offGoal;
  }

  private boolean canMove(int box, byte[] blocked) {
    return canSlide(floor.next(box, Steps.UP), floor.next(box, Steps.DOWN), blocked)
        || canSlide(floor.next(box, Steps.LEFT), floor.next(box, Steps.RIGHT), blocked);
  }

  private boolean canSlide(int one, int other, byte[] blocked) {
    return (blocked[one] | blocked[other]) == 0 && (lone.isAlive(one) || lone.isAlive(other));
  }
}
