package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A level, played forwards or backwards. Backwards, the boxes start on the goals and are pulled to
 * where they began. The searches serve both, and call either kind of move a push.
 *
 * <p>A push is one number, made of the box's square and the direction in which the box goes.
 */
final class DirectedLevel {
  final Floor floor;

  /** Where the boxes and the player are when the real game begins. */
  final int[] boxes;

  final int player;
  final boolean isBackward;

  /** Where the boxes must end. */
  final int[] targets;

  DirectedLevel(Floor floor, int[] boxes, int player) {
    this(floor, boxes, player, false);
  }

  private DirectedLevel(Floor floor, int[] boxes, int player, boolean isBackward) {
    this.floor = floor;
    this.boxes = boxes;
    this.player = player;
    this.isBackward = isBackward;
    targets = isBackward ? boxes : floor.goals;
  }

  /** Only for a level with no spare goals: any other has many ends to start from. */
  DirectedLevel backward() {
    return new DirectedLevel(floor, boxes, player, true);
  }

  boolean hasSpareGoals() {
    return boxes.length < floor.goals.length;
  }

  int[] startBoxes() {
    return isBackward ? floor.goals : boxes;
  }

  /** A game can end with the player beside any box. */
  int[] startPlayers() {
    return isBackward
        ? IntStream.range(0, floor.size).filter(this::isBesideGoal).toArray()
        : new int[] {player};
  }

  private boolean isBesideGoal(int square) {
    return !floor.isGoal[square]
        && IntStream.range(0, Steps.COUNT).anyMatch(way -> floor.isGoal[floor.next(square, way)]);
  }

  boolean isSolved(MutablePosition position) {
    if (!isBackward) {
      return floor.areGoals(position.boxes);
    }
    return position.reaches(player) && Arrays.stream(boxes).allMatch(position::hasBox);
  }

  static int push(int box, int direction) {
    return Steps.COUNT * box + direction;
  }

  static int from(int push) {
    return push / Steps.COUNT;
  }

  static int direction(int push) {
    return push % Steps.COUNT;
  }

  int to(int push) {
    return floor.next(from(push), direction(push));
  }

  int playerBefore(int push) {
    return isBackward ? to(push) : floor.behind(from(push), direction(push));
  }

  int playerAfter(int push) {
    return isBackward ? floor.next(to(push), direction(push)) : from(push);
  }

  /** The pull that undoes a push, or the push that undoes a pull. */
  int reverse(int push) {
    return push(to(push), Steps.opposite(direction(push)));
  }

  boolean isLegal(int push, MutablePosition position) {
    return position.reaches(playerBefore(push))
        && position.isFree(isBackward ? playerAfter(push) : to(push));
  }

  void play(int push, MutablePosition position) {
    position.moveBox(from(push), to(push), playerAfter(push));
    position.updateRegion(from(push), to(push));
  }
}
