package breadth.puzzles.sokoban.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The pushes that it would take if boxes never got in each other's way, each going to a goal of its
 * own. A position is lost if there is no such matching, if boxes are frozen off their goals, or if
 * a few of the boxes would be unsolvable even by themselves.
 */
final class MatchingBound implements Bound {
  private final Floor floor;
  private final LoneBox lone;
  private final @Nullable Endgames few;
  private final Freeze freeze;
  private final Matching matching;

  /** Each box keeps its row in the matching from one position to the next, as far as it can. */
  private final int[] boxOfRow;

  private final int[] rowOfBox;
  private final int[] others;
  private int[] boxes = {};

  MatchingBound(Floor floor, LoneBox lone, int boxCount, @Nullable Endgames few) {
    this.floor = floor;
    this.lone = lone;
    this.few = few;
    freeze = new Freeze(floor, lone);
    matching = new Matching(floor.goals.length);
    boxOfRow = new int[boxCount];
    Arrays.fill(boxOfRow, floor.wall);
    rowOfBox = new int[floor.size];
    others = new int[boxCount];
  }

  @Override
  public int of(int[] boxes, int player, byte[] blocked) {
    this.boxes = boxes;
    int spare = 0;
    for (int box : boxes) {
      if (boxOfRow[rowOfBox[box]] != box) {
        while (boxOfRow[spare] != floor.wall && blocked[boxOfRow[spare]] != 0) {
          spare++;
        }
        boxOfRow[spare] = box;
        rowOfBox[box] = spare;
      }
      matching.set(rowOfBox[box], lone.distances(box, player));
    }
    return bound(matching.total());
  }

  @Override
  public int afterPush(int from, int to, byte[] blocked) {
    if (freeze.isDeadlock(to, blocked) || (few != null && holdsLostFew(few, from, to))) {
      return LOST;
    }
    // The player stays on the same side of every other box, so only this one's distances change.
    return bound(matching.totalWith(rowOfBox[from], lone.distances(to, from)));
  }

  private static int bound(long total) {
    return total < LoneBox.NEVER ? (int) total : LOST;
  }

  private boolean holdsLostFew(Endgames few, int from, int to) {
    int count = 0;
    for (int box : boxes) {
      if (box != from) {
        others[count++] = box;
      }
    }
    return anyLost(few, count, few.sets.boxes, to, 0, from);
  }

  /**
   * Tries each way to choose {@code k} more boxes, highest first, from the pushed one and the first
   * {@code count} others. {@code pushed} is -1 once it is chosen, as it must be.
   */
  private boolean anyLost(Endgames few, int count, int k, int pushed, int number, int player) {
    if (k == 0) {
      return few.pushes(number, player) == LOST;
    }
    int needed = pushed < 0 ? k : k - 1;
    int i = count - 1;
    for (; i >= 0 && others[i] > pushed; i--) {
      if (needed > 0
          && i >= needed - 1
          && anyLost(few, i, k - 1, pushed, number + few.sets.weight(k - 1, others[i]), player)) {
        return true;
      }
    }
    return pushed >= 0
        && i + 1 >= needed
        && anyLost(few, i + 1, k - 1, -1, number + few.sets.weight(k - 1, pushed), player);
  }
}
