package breadth.puzzles.boxes;

import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Steps;

/**
 * A maze and the numbering of its states. After a push the person is next to the box, so a state is
 * the box's cell and the person's side of it. The start, where they can be anywhere, comes last.
 */
final class Maze {
  static final int BLOCKED = -1;

  final PaddedGrid grid;
  final int[] steps;
  final int start;
  final Sides sides;
  private final int firstBox;
  private final int firstPerson;
  private final int target;

  Maze(Grid maze, MazePosition from) {
    grid = maze.padded();
    steps = grid.steps();
    start = state(grid.length(), 0);
    firstBox = maze.index(from.box());
    firstPerson = maze.index(from.person());
    target = grid.find('T');
    sides = new Sides(grid, firstBox, firstPerson);
  }

  static int state(int box, int side) {
    return 4 * box + side;
  }

  int states() {
    return start + 1;
  }

  int target() {
    return target;
  }

  int box(long state) {
    return state == start ? firstBox : (int) state >> 2;
  }

  int person(long state) {
    return state == start ? firstPerson : box(state) + steps[(int) state & 3];
  }

  /** The sides of the box that the person can walk to, a bit each. */
  int sidesInReach(long state) {
    return state == start ? sides.fromStart() : sides.joinedTo(box(state), (int) state & 3);
  }

  /** The state after the person walks round and pushes, or {@link #BLOCKED} if they cannot. */
  int pushed(int state, int push) {
    int behind = Steps.opposite(push);
    int ahead = box(state) + steps[push];
    return (sidesInReach(state) >> behind & 1) != 0 && isFloor(ahead)
        ? state(ahead, behind)
        : BLOCKED;
  }

  boolean isFloor(int cell) {
    return grid.terrain()[cell] == 0;
  }

  boolean isSolved(long state) {
    return box(state) == target;
  }
}
