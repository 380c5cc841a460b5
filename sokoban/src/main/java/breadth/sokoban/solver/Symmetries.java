package breadth.sokoban.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The mirrorings and rotations that leave a level's floor and its end as they are. */
final class Symmetries {
  static final int[][] NONE = {};

  private static final int KINDS = 8;

  private Symmetries() {}

  /** Where each takes each square. Leaving all in place is not counted. */
  static int[][] of(DirectedLevel level, Measure measure) {
    Floor floor = level.floor;
    MutablePosition end = new MutablePosition(floor, level.boxes, level.player);
    List<int[]> found = new ArrayList<>();
    for (int kind = 1; kind < KINDS; kind++) {
      int[] image = image(floor, kind);
      if (image.length > 0 && keepsEnd(image, level, measure, end)) {
        found.add(image);
      }
    }
    return found.toArray(NONE);
  }

  private static boolean keepsEnd(
      int[] image, DirectedLevel level, Measure measure, MutablePosition start) {
    if (!level.isBackward) {
      return Arrays.stream(level.targets).allMatch(goal -> level.floor.isGoal[image[goal]]);
    }
    int player = image[level.player];
    return Arrays.stream(level.targets).allMatch(box -> start.hasBox(image[box]))
        && (measure == Measure.PUSHES ? start.reaches(player) : player == level.player);
  }

  /** Empty if some square would land on the wall. */
  private static int[] image(Floor floor, int kind) {
    int top = floor.rows[0];
    int left = Arrays.stream(floor.columns).min().orElseThrow();
    int height = floor.rows[floor.size - 1] - top;
    int width = Arrays.stream(floor.columns).max().orElseThrow() - left;
    int[] image = new int[floor.size];
    for (int square = 0; square < floor.size; square++) {
      int row = floor.rows[square] - top;
      int column = floor.columns[square] - left;
      row = (kind & 1) == 0 ? row : height - row;
      column = (kind & 2) == 0 ? column : width - column;
      image[square] =
          (kind & 4) == 0 ? floor.at(top + row, left + column) : floor.at(top + column, left + row);
      if (image[square] == floor.wall) {
        return new int[0];
      }
    }
    return image;
  }
}
