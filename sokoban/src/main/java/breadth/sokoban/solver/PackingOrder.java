package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An order in which the targets can be filled without shutting one another off. It is found from
 * the end: the last to be filled are those that a box can get to when all the others are. It is
 * only advice, and rules nothing out.
 */
final class PackingOrder {
  /** The targets of a stage can be filled in any order, once the earlier stages are. */
  private final List<int[]> stages = new ArrayList<>();

  PackingOrder(DirectedLevel level, WorkMeter meter) {
    int[] filled = level.targets;
    while (filled.length > 0) {
      int[] all = filled;
      int[] last = Arrays.stream(all).filter(t -> canFill(level, t, all, meter)).toArray();
      int[] stage = last.length > 0 ? last : all;
      stages.add(0, stage);
      filled = Arrays.stream(all).filter(t -> Arrays.binarySearch(stage, t) < 0).toArray();
    }
  }

  /** How many boxes are on targets that are due. */
  int packed(MutablePosition position) {
    int packed = 0;
    int due = 0;
    for (int i = 0; i < stages.size() && packed == due; i++) {
      for (int target : stages.get(i)) {
        packed += position.blocked[target];
        due++;
      }
    }
    return packed;
  }

  /** Whether a box from some start can get to the target when the others that are filled stay. */
  private static boolean canFill(DirectedLevel level, int target, int[] filled, WorkMeter meter) {
    Floor floor = level.floor;
    byte[] walls = floor.emptyOfBoxes();
    Arrays.stream(filled).forEach(square -> walls[square] = 1);
    walls[target] = 0;
    LoneBox lone = new LoneBox(level, new int[] {target}, walls, meter);
    return Arrays.stream(level.startBoxes())
        .filter(box -> walls[box] == 0 && box != target)
        .anyMatch(
            box ->
                IntStream.range(0, Steps.COUNT)
                    .map(direction -> floor.next(box, direction))
                    .anyMatch(p -> walls[p] == 0 && lone.distances(box, p)[0] != LoneBox.NEVER));
  }
}
