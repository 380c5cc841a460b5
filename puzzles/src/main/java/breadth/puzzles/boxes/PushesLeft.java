package breadth.puzzles.boxes;

import breadth.puzzles.grid.Direction;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.Search;
import java.util.ArrayList;
import java.util.List;

/**
 * The fewest pushes from each state to the target, by pulling the box back from there. It measures
 * no walk, so it is cheap, and it lets the real search skip every push that is on no best route.
 */
final class PushesLeft {
  private static final int TOO_MANY = 0;

  private final Maze maze;

  /** Counted from 1, so that a new array already says {@link #TOO_MANY}. */
  private final int[] pushes;

  PushesLeft(Maze maze, Limits limits) {
    this.maze = maze;
    pushes = new int[maze.states()];
    if (maze.sidesInReach(maze.start) == 0) {
      return;
    }
    Frontier<Long> frontier =
        Search.ofIndices(maze.states(), this::pulls).fromAll(solved()).limits(limits).leanFrontier();
    for (int cost = 1; !isSolvable() && frontier.advance(); cost++) {
      List<Long> layer = frontier.states();
      for (int i = 0; i < layer.size(); i++) {
        pushes[layer.get(i).intValue()] = cost;
      }
    }
  }

  boolean isSolvable() {
    return maze.sidesInReach(maze.start) != 0 && of(maze.start) != TOO_MANY;
  }

  boolean isProgress(long state, long next) {
    int left = of(next);
    return left != TOO_MANY && left < of(state);
  }

  private int of(long state) {
    return pushes[merged(maze.box(state), maze.sidesInReach(state))];
  }

  /** Walking is free here, so sides that are joined count as one state: the first of them. */
  private static int merged(int box, int sides) {
    return Maze.state(box, Integer.numberOfTrailingZeros(sides));
  }

  private List<Long> solved() {
    List<Long> states = new ArrayList<>();
    for (int side = 0; side < Direction.COUNT; side++) {
      int sides = maze.sides.joinedTo(maze.target(), side);
      if (sides != 0) {
        states.add((long) merged(maze.target(), sides));
      }
    }
    return states;
  }

  /** Before a push, the box was on the person's cell, with the person on the same side of it. */
  private void pulls(long state, LongMoves moves) {
    int box = maze.box(state);
    for (int inReach = maze.sidesInReach(state); inReach != 0; inReach &= inReach - 1) {
      int side = Integer.numberOfTrailingZeros(inReach);
      int sidesBefore = maze.sides.joinedTo(box + maze.steps[side], side);
      if (sidesBefore != 0) {
        moves.add(merged(box + maze.steps[side], sidesBefore));
      }
    }
  }
}
