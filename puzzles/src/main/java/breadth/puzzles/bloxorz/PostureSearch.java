package breadth.puzzles.bloxorz;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Grid;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Steps;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import breadth.toolkit.draw.SearchLayers;
import java.util.List;

/**
 * The search of a level with no bridges or switches, on numbers instead of objects. A state is the
 * block's top left cell and its posture.
 */
final class PostureSearch implements LongSpace {
  /** The terrain's codes. */
  static final int HOLE = 1;

  static final int FRAGILE = 2;

  static final int STANDING = 0;
  static final int IN_A_ROW = 1;
  static final int IN_A_COLUMN = 2;

  static final int POSTURES = 3;

  private final Grid level;
  private final PaddedGrid grid;

  /** For each posture and direction, what a roll adds to a state. */
  private final int[] changes = new int[POSTURES * Steps.COUNT];

  PostureSearch(Grid level) {
    this.level = level;
    grid = level.padded();
    Cell corner = new Cell(0, 0);
    for (Cell other : List.of(corner, corner.plus(0, 1), corner.plus(1, 0))) {
      Block block = new Block(corner, other, 0);
      for (int way = 0; way < Steps.COUNT; way++) {
        changes[posture(block) * Steps.COUNT + way] =
            state(level, block.rolled(Direction.FOUR.get(way))) - state(level, block);
      }
    }
  }

  SearchLayers<Long> layers(Block from, Limits limits) {
    long goal = goal();
    return SearchLayers.of(
        search(from).limits(limits).leanFrontier(), state -> state, state -> state == goal);
  }

  Search<Long> search(Block from) {
    return Search.ofIndices(falls(), this).from((long) state(level, from));
  }

  @Override
  public void moves(long state, LongMoves moves) {
    moves.add(Steps.UP, roll(state, Steps.UP));
    moves.add(Steps.DOWN, roll(state, Steps.DOWN));
    moves.add(Steps.LEFT, roll(state, Steps.LEFT));
    moves.add(Steps.RIGHT, roll(state, Steps.RIGHT));
  }

  private long roll(long state, int direction) {
    return state + changes[posture(state) * Steps.COUNT + direction];
  }

  /** For each state, nonzero if the block falls there. */
  private byte[] falls() {
    byte[] falls = new byte[state(grid.length(), 0)];
    for (int row = -PaddedGrid.MARGIN; row < grid.rows() + PaddedGrid.MARGIN; row++) {
      markFalls(grid.cell(row, -PaddedGrid.MARGIN), falls);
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

  private long goal() {
    return state(grid.find('O'), STANDING);
  }

  private static int state(Grid level, Block whole) {
    return state(level.index(whole.first()), posture(whole));
  }

  static int posture(Block whole) {
    return whole.isStanding() ? STANDING : whole.liesInRow() ? IN_A_ROW : IN_A_COLUMN;
  }

  private static int state(int cell, int posture) {
    return 4 * cell + posture;
  }

  static int posture(long state) {
    return (int) state & 3;
  }

  static int firstCell(long state) {
    return (int) (state >> 2);
  }
}
