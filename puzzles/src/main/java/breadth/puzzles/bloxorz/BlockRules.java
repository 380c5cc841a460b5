package breadth.puzzles.bloxorz;

import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.grid.Piece;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.util.List;

/** How the block rolls. A state is its top left cell and its posture. */
final class BlockRules implements LongSpace {
  static final int FLOOR = 0;
  static final int HOLE = 1;
  static final int FRAGILE = 2;

  static final int STANDING = 0;
  static final int IN_A_ROW = 1;
  static final int IN_A_COLUMN = 2;

  /** For each posture, rolling up, down, left and right: rows moved, columns moved, new posture. */
  private static final int[][][] ROLLS = {
    {{-2, 0, IN_A_COLUMN}, {1, 0, IN_A_COLUMN}, {0, -2, IN_A_ROW}, {0, 1, IN_A_ROW}},
    {{-1, 0, IN_A_ROW}, {1, 0, IN_A_ROW}, {0, -1, STANDING}, {0, 2, STANDING}},
    {{-1, 0, STANDING}, {2, 0, STANDING}, {0, -1, IN_A_COLUMN}, {0, 1, IN_A_COLUMN}},
  };

  private final Grid grid;

  /** {@link #ROLLS} for this board's width: what each roll adds to a state. */
  private final int[] changes = new int[ROLLS.length * Direction.COUNT];

  BlockRules(Grid grid) {
    this.grid = grid;
    for (int posture = 0; posture < ROLLS.length; posture++) {
      for (int direction = 0; direction < Direction.COUNT; direction++) {
        int[] roll = ROLLS[posture][direction];
        int moved = roll[0] * grid.stride() + roll[1];
        changes[posture * Direction.COUNT + direction] = state(moved, roll[2]) - posture;
      }
    }
  }

  Search<Long> search() {
    return Search.ofIndices(falls(), this).from(start());
  }

  @Override
  public void moves(long state, LongMoves moves) {
    moves.add(Direction.UP, roll(state, Direction.UP));
    moves.add(Direction.DOWN, roll(state, Direction.DOWN));
    moves.add(Direction.LEFT, roll(state, Direction.LEFT));
    moves.add(Direction.RIGHT, roll(state, Direction.RIGHT));
  }

  long roll(long state, int direction) {
    return state + changes[posture(state) * Direction.COUNT + direction];
  }

  /** For each state, nonzero if the block falls there. */
  private byte[] falls() {
    byte[] falls = new byte[state(grid.length(), 0)];
    for (int row = -Grid.MARGIN; row < grid.rows() + Grid.MARGIN; row++) {
      markFalls(grid.cell(row, -Grid.MARGIN), falls);
    }
    return falls;
  }

  private void markFalls(int rowStart, byte[] falls) {
    byte[] terrain = grid.terrain();
    int below = rowStart + 2 * grid.stride() < terrain.length ? grid.stride() : 0;
    for (int cell = rowStart; cell < rowStart + grid.stride(); cell++) {
      // It stands only on plain floor, and lies on anything but a hole.
      falls[state(cell, STANDING)] = terrain[cell];
      falls[state(cell, IN_A_ROW)] = (byte) ((terrain[cell] | terrain[cell + 1]) & HOLE);
      falls[state(cell, IN_A_COLUMN)] = (byte) ((terrain[cell] | terrain[cell + below]) & HOLE);
    }
  }

  long start() {
    List<Piece> halves = grid.pieces('X');
    int cell = grid.cell(halves.get(0));
    if (halves.size() == 1) {
      return state(cell, STANDING);
    }
    return state(cell, grid.cell(halves.get(1)) == cell + 1 ? IN_A_ROW : IN_A_COLUMN);
  }

  long goal() {
    return state(grid.find('O'), STANDING);
  }

  static int state(int cell, int posture) {
    return 4 * cell + posture;
  }

  static int posture(long state) {
    return (int) state & 3;
  }

  static int firstCell(long state) {
    return (int) (state >> 2);
  }
}
