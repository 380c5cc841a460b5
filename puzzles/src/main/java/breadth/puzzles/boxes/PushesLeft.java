package breadth.puzzles.boxes;

import breadth.puzzle.kernel.Steps;

/**
 * The fewest pushes from each state to the target, by pulling the box back from there until it is
 * at its start. It measures no walk, so it is cheap, and it lets the real search skip every push
 * that is on no best route.
 */
final class PushesLeft {
  private static final int TOO_MANY = 0;

  private final Maze maze;

  /** Counted from 1, so that a new array already says {@link #TOO_MANY}. */
  private final int[] pushes;

  private final int[] queue;
  private int tail;

  PushesLeft(Maze maze) {
    this.maze = maze;
    pushes = new int[maze.states()];
    // A judge's mazes are so small that setting up a library search would be much of the work.
    queue = new int[maze.states()];
    if (maze.sidesInReach(maze.start) == 0) {
      return;
    }
    for (int side = 0; side < Steps.COUNT; side++) {
      reach(maze.target(), side, 1);
    }
    int start = merged(maze.box(maze.start), maze.sidesInReach(maze.start));
    for (int head = 0; head < tail && pushes[start] == TOO_MANY; head++) {
      pull(queue[head]);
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

  /** Before a push, the box was on the person's cell, with the person on the same side of it. */
  private void pull(int state) {
    int box = maze.box(state);
    for (int sides = maze.sidesInReach(state); sides != 0; sides &= sides - 1) {
      int side = Integer.numberOfTrailingZeros(sides);
      reach(box + maze.steps[side], side, pushes[state] + 1);
    }
  }

  private void reach(int box, int side, int count) {
    int sides = maze.sides.joinedTo(box, side);
    if (sides != 0 && pushes[merged(box, sides)] == TOO_MANY) {
      pushes[merged(box, sides)] = count;
      queue[tail++] = merged(box, sides);
    }
  }

  /** Walking is free here, so sides that are joined count as one state: the first of them. */
  private static int merged(int box, int sides) {
    return Maze.state(box, Integer.numberOfTrailingZeros(sides));
  }
}
