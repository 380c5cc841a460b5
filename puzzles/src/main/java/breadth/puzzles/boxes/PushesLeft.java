package breadth.puzzles.boxes;

import breadth.puzzles.grid.Direction;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The fewest pushes from each state to the target, by pulling the box back from there. It measures
 * no walk, so it is cheap, and it lets the real search skip every push that is on no best route.
 */
final class PushesLeft {
  private static final int TOO_MANY = -2;

  private final Maze maze;
  private final int[] pushes;

  PushesLeft(Maze maze, Limits limits) {
    this.maze = maze;
    pushes = new int[maze.states()];
    Arrays.fill(pushes, TOO_MANY);
    int sides = maze.sidesInReach(maze.start);
    if (sides == 0) {
      return;
    }
    int likeStart = Maze.state(maze.box(maze.start), Integer.numberOfTrailingZeros(sides));
    Frontier<Long> frontier =
        Search.ofIndices(maze.states(), this::pulls).fromAll(solved()).limits(limits).leanFrontier();
    for (int cost = 0; pushes[likeStart] == TOO_MANY && frontier.advance(); cost++) {
      List<Long> layer = frontier.states();
      for (int i = 0; i < layer.size(); i++) {
        pushes[layer.get(i).intValue()] = cost;
      }
    }
    pushes[(int) maze.start] = pushes[likeStart];
  }

  boolean isSolvable() {
    return pushes[(int) maze.start] != TOO_MANY;
  }

  boolean isProgress(long state, long next) {
    return pushes[(int) next] == pushes[(int) state] - 1;
  }

  private List<Long> solved() {
    List<Long> states = new ArrayList<>();
    for (int side = 0; side < Direction.COUNT; side++) {
      if (maze.isFloor(maze.target() + maze.steps[side])) {
        states.add((long) Maze.state(maze.target(), side));
      }
    }
    return states;
  }

  /** Before the push, the box was on the person's cell, and they could get to the same side of it. */
  private void pulls(long state, LongMoves moves) {
    int box = maze.person(state);
    for (int sides = maze.sides.joinedTo(box, (int) state & 3); sides != 0; sides &= sides - 1) {
      moves.add(Maze.state(box, Integer.numberOfTrailingZeros(sides)));
    }
  }
}
