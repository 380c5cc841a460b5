package breadth.puzzles.boxes;

import breadth.puzzle.kernel.Steps;

/**
 * The inner search: the person's shortest walk, which must exist, while the box stays put. A maze
 * takes many of these and most are a few steps long, so they share one queue and clean only the
 * cells that they marked; an engine search for each costs more to set up than to run.
 */
final class Walker {

  private static final int BLOCKED = -1;

  private final Maze maze;
  private final byte[] terrain;

  /** For each cell that has been reached, one more than its distance from the walk's end. */
  private final int[] marks;

  private final int[] queue;
  private int reached;

  Walker(Maze maze) {
    this.maze = maze;
    terrain = maze.grid.terrain();
    marks = new int[terrain.length];
    queue = new int[terrain.length];
  }

  /** The walk behind the box, and the push itself. */
  int movesToPush(int state, int push) {
    int from = maze.person(state);
    int box = maze.box(state);
    int to = box - maze.steps[push];
    if (from == to) {
      return 1;
    }
    if (isRoundTheCorner(from, to, box)) {
      return 3;
    }
    searchBack(from, to, box);
    return marks[from];
  }

  /** Adds the shortest walk that comes first in the order of {@link PushingBoxes#WALKS}. */
  void spell(int from, int to, int box, StringBuilder letters) {
    if (from == to) {
      return;
    }
    searchBack(from, to, box);
    for (int cell = from; cell != to; ) {
      int direction = 0;
      while (marks[cell + maze.steps[direction]] != marks[cell] - 1) {
        direction++;
      }
      letters.append(PushingBoxes.WALKS.charAt(direction));
      cell += maze.steps[direction];
    }
  }

  private void searchBack(int from, int to, int box) {
    for (int i = 0; i < reached; i++) {
      marks[queue[i]] = 0;
    }
    marks[box] = BLOCKED;
    marks[to] = 1;
    queue[0] = to;
    int tail = 1;
    int stride = maze.grid.stride();
    for (int head = 0; marks[from] == 0; head++) {
      int cell = queue[head];
      int mark = marks[cell] + 1;
      tail = visit(cell - stride, mark, tail);
      tail = visit(cell + stride, mark, tail);
      tail = visit(cell - 1, mark, tail);
      tail = visit(cell + 1, mark, tail);
    }
    marks[box] = 0;
    reached = tail;
  }

  private int visit(int cell, int mark, int tail) {
    if ((terrain[cell] | marks[cell]) != 0) {
      return tail;
    }
    marks[cell] = mark;
    queue[tail] = cell;
    return tail + 1;
  }

  /** The usual walk: two steps between neighbouring sides of the box, by the cell between them. */
  private boolean isRoundTheCorner(int from, int to, int box) {
    int gap = Math.abs(from - box);
    int corner = from + to - box;
    return (gap == 1 || gap == maze.steps[Steps.DOWN]) && corner != box && maze.isFloor(corner);
  }
}
