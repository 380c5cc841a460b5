package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;

/** Finds boxes that block one another for good. If any of them is off a goal, the level is lost. */
final class Freeze {
  private final Floor floor;
  private final LoneBox lone;

  /** 1 at the wall, and at boxes that are not yet shown to be movable. */
  private final byte[] stuck;

  private final int[] cluster;

  Freeze(Floor floor, LoneBox lone) {
    this.floor = floor;
    this.lone = lone;
    stuck = floor.emptyOfBoxes();
    cluster = new int[floor.size];
  }

  /** Whether the box that has just been pushed is part of such a deadlock. */
  boolean isDeadlock(int pushed, byte[] blocked) {
    if (canMove(pushed, blocked)) {
      return false;
    }
    int size = gather(pushed, blocked);
    for (int before = -1; size != before; ) {
      before = size;
      for (int i = size - 1; i >= 0; i--) {
        if (canMove(cluster[i], stuck)) {
          stuck[cluster[i]] = 0;
          cluster[i] = cluster[--size];
        }
      }
    }
    boolean offGoal = false;
    for (int i = 0; i < size; i++) {
      offGoal |= !floor.isGoal[cluster[i]];
      stuck[cluster[i]] = 0;
    }
    return offGoal;
  }

  private int gather(int first, byte[] blocked) {
    int size = 0;
    cluster[size++] = first;
    stuck[first] = 1;
    for (int i = 0; i < size; i++) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int next = floor.next(cluster[i], direction);
        if (blocked[next] > stuck[next]) {
          stuck[next] = 1;
          cluster[size++] = next;
        }
      }
    }
    return size;
  }

  private boolean canMove(int box, byte[] blocked) {
    return canSlide(floor.next(box, Steps.UP), floor.next(box, Steps.DOWN), blocked)
        || canSlide(floor.next(box, Steps.LEFT), floor.next(box, Steps.RIGHT), blocked);
  }

  private boolean canSlide(int one, int other, byte[] blocked) {
    return (blocked[one] | blocked[other]) == 0 && (lone.isAlive(one) || lone.isAlive(other));
  }
}
