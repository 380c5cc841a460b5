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
  private final @Nullable Deadlocks few;
  private final Freeze freeze;
  private final Matching matching;

  /** Each box keeps its row in the matching from one position to the next, as far as it can. */
  private final int[] boxOfRow;

  private final int[] rowOfBox;
  private int[] boxes = {};

  MatchingBound(Floor floor, LoneBox lone, int boxCount, @Nullable Deadlocks few) {
    this.floor = floor;
    this.lone = lone;
    this.few = few;
    freeze = new Freeze(floor, lone);
    matching = new Matching(floor.goals.length);
    boxOfRow = new int[boxCount];
    Arrays.fill(boxOfRow, floor.wall);
    rowOfBox = new int[floor.size];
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
    if (freeze.isDeadlock(to, blocked) || (few != null && few.afterPush(boxes, from, to))) {
      return LOST;
    }
    // The player stays on the same side of every other box, so only this one's distances change.
    return bound(matching.totalWith(rowOfBox[from], lone.distances(to, from)));
  }

  private static int bound(long total) {
    return total < LoneBox.NEVER ? (int) total : LOST;
  }
}
