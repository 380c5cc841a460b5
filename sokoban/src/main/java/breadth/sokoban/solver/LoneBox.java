package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The fewest pushes that would take a box to each target if it were the only one that could move.
 * That depends on its state: its square, and the player's side of it.
 */
final class LoneBox {
  /** The distance to a target that the box cannot reach. More than any sum of real distances. */
  static final int NEVER = 1 << 29;

  private static final int NO_STATE = -1;

  /** A square has a state for each side, and one for a box that the player cannot get to. */
  private static final int STATES_PER_SQUARE = Steps.COUNT + 1;

  private final DirectedLevel level;
  private final ArticulationPoints cutSquares;

  /** By state, the distance to each target. The hopeless states share {@link #nowhere}. */
  private final int[][] distances;

  private final int[] nowhere;
  private final boolean[] alive;
  private long bytes;

  /** {@code walls} is 1 at the wall, and at any boxes that are to stay where they are. */
  LoneBox(DirectedLevel level, int[] targets, byte[] walls, WorkMeter meter) {
    this.level = level;
    Floor floor = level.floor;
    cutSquares = new ArticulationPoints(floor, walls);
    nowhere = new int[targets.length];
    Arrays.fill(nowhere, NEVER);
    distances = new int[STATES_PER_SQUARE * floor.size][];
    Arrays.fill(distances, nowhere);
    alive = new boolean[floor.size + 1];
    bytes = 40L * floor.size;
    int[] before = new int[Steps.COUNT * distances.length];
    Arrays.fill(before, NO_STATE);
    for (int push = 0; push < Steps.COUNT * floor.size; push++) {
      int from = DirectedLevel.from(push);
      int to = level.to(push);
      int playerBefore = level.playerBefore(push);
      int playerAfter = level.playerAfter(push);
      if ((walls[from] | walls[to] | walls[playerBefore] | walls[playerAfter]) == 0) {
        before[Steps.COUNT * state(to, playerAfter) + DirectedLevel.direction(push)] =
            state(from, playerBefore);
      }
    }
    meter.spendSteps(64 * floor.size);
    // There is a search for each target, so they share a queue, and write straight
    // into the table. A library search would make both anew each time.
    int[] queue = new int[distances.length];
    for (int target = 0; target < nowhere.length; target++) {
      meter.spendSteps(8 * floor.size);
      meter.require(bytes);
      searchBackFrom(targets[target], target, before, queue);
    }
  }

  /** The distance to each target. The same array is given for the same state. */
  int[] distances(int box, int player) {
    return distances[state(box, player)];
  }

  int[] distances(int state) {
    return distances[state];
  }

  int state(int box, int player) {
    return STATES_PER_SQUARE * box + cutSquares.sideOf(box, player) - ArticulationPoints.NONE;
  }

  int states() {
    return distances.length;
  }

  /** False for a dead square: one from which no push leads to any target. */
  boolean isAlive(int square) {
    return alive[square];
  }

  int liveSquares() {
    return (int) IntStream.range(0, alive.length).filter(this::isAlive).count();
  }

  long bytes() {
    return bytes;
  }

  /** {@code before} has, for each state and direction, the state that such a push comes from. */
  private void searchBackFrom(int square, int target, int[] before, int[] queue) {
    int tail = 0;
    for (int side = ArticulationPoints.NONE; side < Steps.COUNT; side++) {
      // A game played backwards must leave the player where the real one begins.
      int state = STATES_PER_SQUARE * square + side - ArticulationPoints.NONE;
      if (!level.isBackward || state == state(square, level.player)) {
        settle(state, target, 0);
        queue[tail++] = state;
      }
    }
    for (int head = 0; head < tail; head++) {
      for (int direction = 0; direction < Steps.COUNT; direction++) {
        int state = before[Steps.COUNT * queue[head] + direction];
        if (state != NO_STATE && distances[state][target] == NEVER) {
          settle(state, target, distances[queue[head]][target] + 1);
          queue[tail++] = state;
        }
      }
    }
  }

  private void settle(int state, int target, int distance) {
    if (distances[state] == nowhere) {
      distances[state] = nowhere.clone();
      alive[state / STATES_PER_SQUARE] = true;
      bytes += 16 + 4L * nowhere.length;
    }
    distances[state][target] = distance;
  }
}
