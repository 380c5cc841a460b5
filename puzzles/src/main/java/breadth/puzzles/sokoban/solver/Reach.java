package breadth.puzzles.sokoban.solver;

import breadth.puzzle.kernel.Steps;

/**
 * Where the player can walk without pushing, and in how many steps. One is reused for every state.
 */
final class Reach {
  private final Floor floor;

  /** For each square that is reached, one more than its distance. */
  private final int[] marks;

  private final int[] queue;
  private int size;

  Reach(Floor floor) {
    this.floor = floor;
    marks = new int[floor.size + 1];
    queue = new int[floor.size + 1];
  }

  /** {@code blocked} is 1 at the boxes and the wall, and 0 elsewhere. */
  void from(int player, byte[] blocked) {
    shrinkTo(0);
    extend(player, blocked);
  }

  /**
   * Adds a square that was out of reach, and all that is new beyond it. Their steps count from it.
   */
  void extend(int start, byte[] blocked) {
    marks[start] = 1;
    queue[size] = start;
    int tail = size + 1;
    for (int head = size; head < tail; head++) {
      int square = queue[head];
      int mark = marks[square] + 1;
      tail = visit(floor.next(square, Steps.UP), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.DOWN), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.LEFT), mark, blocked, tail);
      tail = visit(floor.next(square, Steps.RIGHT), mark, blocked, tail);
    }
    size = tail;
  }

  /** Forgets all but the first squares. */
  void shrinkTo(int kept) {
    for (int i = kept; i < size; i++) {
      marks[queue[i]] = 0;
    }
    size = kept;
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

  int size() {
    return size;
  }

  int square(int i) {
    return queue[i];
  }
}
