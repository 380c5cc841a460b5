package breadth.puzzles.boxes;

import breadth.puzzle.kernel.Steps;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.Arrays;

/**
 * The best route that comes first in the judge's order. Only pushes that lower {@link PushesLeft}
 * can be on it, and those never lead back, so the fewest moves are added up from the target in one
 * pass, with no priority queue.
 *
 * <p>Each turn of the box may take a search for the walk around it, so time is at worst quadratic
 * in the cells.
 */
final class BestPushes {
  /** About what all the tables take for each state, for the memory limit. */
  private static final int BYTES_PER_STATE = 24;

  private static final int STATES_BETWEEN_CHECKS = 256;

  private final Maze maze;
  private final PushesLeft left;
  private final Walker walker;
  private final Limits limits;

  /** For each state, its place in {@link #states} counted from 1, or 0. */
  private final int[] places;

  /** Those on routes with the fewest pushes, in the order that they are reached. */
  private int[] states = new int[32];

  private int size;

  private BestPushes(Maze maze, PushesLeft left, Limits limits) {
    this.maze = maze;
    this.left = left;
    this.limits = limits;
    walker = new Walker(maze);
    places = new int[maze.states()];
  }

  static Outcome<String> solve(Maze maze, Limits limits) {
    if (maze.isSolved(maze.start)) {
      return new Outcome.Found<>("");
    }
    PushesLeft left = new PushesLeft(maze);
    if (!left.isSolvable()) {
      return new Outcome.Unreachable<>();
    }
    BestPushes best = new BestPushes(maze, left, limits);
    best.listStates();
    return new Outcome.Found<>(best.spell(best.choosePushes()));
  }

  private void listStates() {
    reach(maze.start);
    for (int i = 0; i < size; i++) {
      for (int push = 0; push < Steps.COUNT; push++) {
        int next = progress(states[i], push);
        if (next != Maze.BLOCKED && places[next] == 0) {
          reach(next);
        }
      }
    }
  }

  private void reach(int state) {
    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size);
    }
    states[size++] = state;
    places[state] = size;
  }

  /** For each listed state, the first push that leaves the fewest moves. */
  private byte[] choosePushes() {
    byte[] pushes = new byte[size];
    long[] movesLeft = new long[size];
    for (int i = size - 1; i >= 0; i--) {
      if (i % STATES_BETWEEN_CHECKS == 0) {
        limits.check((long) BYTES_PER_STATE * maze.states());
      }
      movesLeft[i] = maze.isSolved(states[i]) ? 0 : Long.MAX_VALUE;
      for (int push = 0; push < Steps.COUNT; push++) {
        int next = progress(states[i], push);
        if (next != Maze.BLOCKED) {
          long moves = walker.movesToPush(states[i], push) + movesLeft[places[next] - 1];
          if (moves < movesLeft[i]) {
            movesLeft[i] = moves;
            pushes[i] = (byte) push;
          }
        }
      }
    }
    return pushes;
  }

  /** The route's pushes, each after the walk that leads to it. */
  private String spell(byte[] pushes) {
    StringBuilder letters = new StringBuilder();
    for (int state = maze.start; !maze.isSolved(state); ) {
      int push = pushes[places[state] - 1];
      int box = maze.box(state);
      walker.spell(maze.person(state), box - maze.steps[push], box, letters);
      letters.append(PushingBoxes.PUSHES.charAt(push));
      state = maze.pushed(state, push);
    }
    return letters.toString();
  }

  private int progress(int state, int push) {
    int next = maze.pushed(state, push);
    return next != Maze.BLOCKED && left.isProgress(state, next) ? next : Maze.BLOCKED;
  }
}
