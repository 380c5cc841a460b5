package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;

/**
 * Where the player can walk without pushing, and in how many steps. One is reused for every state,
 * which a library search cannot be.
 */
final class PlayerReach {
  private final Floor floor;

  /** For each square that is reached, one more than its distance. */
  private final int[] marks;

  private final int[] queue;
  private int size;

  PlayerReach(Floor floor) {
    this.floor = floor;
    marks = new int[floor.size + 1];
    queue = new int[floor.size + 1];
  }

  /** {@code blocked} is 1 at the boxes and the wall, and 0 elsewhere. */
  void from(int player, byte[] blocked) {
    for (int i = 0; i < size; i++) {
      marks[queue[i]] = 0;
    }
    marks[player] = 1;
    queue[0] = player;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
      int square = queue[head];
      int mark = marks[square] + 1;
      tail = visit(floor.next(square, Steps.UP), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.DOWN), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.LEFT), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.RIGHT), mark, blocked, tail);
    }
    size = tail;
  }

  private int visit(int square, int mark, byte[] blocked, int tail) {
    // All ones if the square is new: a branch here could not be predicted.
    int open = ((marks[square] | blocked[square]) - 1) >> 31;
    marks[square] |= mark & open;
    queue[tail] = square;
    return tail - open;
  }

  boolean has(int square) {
    return marks[square] != 0;
  }

  int steps(int square) {
    return marks[square] - 1;
  }

  /** The direction of a step from a square in reach towards where the player began. */
  int wayBack(int square) {
    int direction = 0;
    while (marks[floor.next(square, direction)] != marks[square] - 1) {
      direction++;
    }
    return direction;
  }

  int size() {
    return size;
  }

  int square(int i) {
    return queue[i];
  }
}
