package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fewest pushes that would take a box to each goal if it were the only one. That depends on the
 * player's side of it, where the box cuts the floor in two.
 */
final class LoneBox {
  /** The distance to a goal that the box cannot reach. More than any sum of real distances. */
  static final int NEVER = 1 << 29;

  private final Floor floor;

  /**
   * For a box on each square and a player on each, the first side of the box in the player's reach.
   */
  private final byte[][] sides;

  /** By square and first side, the distance to each goal. */
  private final int[][] distances;

  private final boolean[] alive;

  LoneBox(Floor floor, Limits limits) {
    this.floor = floor;
    limits.check((long) floor.size * (floor.size + 16L * floor.goals.length));
    sides = new byte[floor.size][floor.size];
    distances = new int[Steps.COUNT * floor.size][];
    alive = new boolean[floor.size + 1];
    Reach reach = new Reach(floor);
    byte[] blocked = floor.emptyOfBoxes();
    for (int box = 0; box < floor.size; box++) {
      limits.check(0);
      blocked[box] = 1;
      findSides(box, reach, blocked);
      blocked[box] = 0;
    }
    for (int goal = 0; goal < floor.goals.length; goal++) {
      pullFrom(goal, limits);
    }
  }

  /** The distance to each goal. The same array is given for the same square and side. */
  int[] distances(int box, int player) {
    return distances[state(box, player)];
  }

  /** False for a dead square: one from which no push leads to any goal. */
  boolean isAlive(int square) {
    return alive[square];
  }

  int liveSquares() {
    return (int) IntStream.range(0, floor.size).filter(this::isAlive).count();
  }

  private int state(int box, int player) {
    return Steps.COUNT * box + sides[box][player];
  }

  private void findSides(int box, Reach reach, byte[] blocked) {
    Arrays.fill(sides[box], (byte) -1);
    for (int side = 0; side < Steps.COUNT; side++) {
      int beside = floor.next(box, side);
      if (beside != floor.wall && sides[box][beside] < 0) {
        reach.from(beside, blocked);
        for (int i = 0; i < reach.size(); i++) {
          sides[box][reach.square(i)] = (byte) side;
        }
        distances[Steps.COUNT * box + side] = new int[floor.goals.length];
        Arrays.fill(distances[Steps.COUNT * box + side], NEVER);
      }
    }
  }

  private void pullFrom(int goal, Limits limits) {
    List<Long> onGoal = new ArrayList<>();
    for (int side = 0; side < Steps.COUNT; side++) {
      if (distances[Steps.COUNT * floor.goals[goal] + side] != null) {
        onGoal.add((long) Steps.COUNT * floor.goals[goal] + side);
      }
    }
    Frontier<Long> pulled =
        Search.ofIndices(distances.length, this::pulls)
            .fromAll(onGoal)
            .limits(limits)
            .leanFrontier();
    for (int pulls = 0; pulled.advance(); pulls++) {
      for (long state : pulled.states()) {
        distances[(int) state][goal] = pulls;
        alive[(int) state / Steps.COUNT] = true;
      }
    }
  }

  private void pulls(long state, LongMoves moves) {
    int box = (int) state / Steps.COUNT;
    for (int direction = 0; direction < Steps.COUNT; direction++) {
      int to = floor.next(box, direction);
      int player = floor.next(to, direction);
      if (player != floor.wall && state(box, to) == state) {
        moves.add(state(to, player));
      }
    }
  }
}
