package breadth.puzzles.boxes;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Steps;

/**
 * Which sides of the box the person can walk between, for every place of the box, from one pass
 * over the floor. Two sides are joined just when some loop runs through both and the box's cell:
 * when the steps to them lie in one biconnected block (Hopcroft and Tarjan).
 *
 * <p>Sokoban's search for articulation points would answer this too, but it makes a judge's file
 * take a tenth longer. This one needs a grid, and one connected floor.
 */
final class Sides {
  private final int[] steps;
  private final int stride;

  /** Each floor cell's place in a depth-first walk, from 1; 0 for the rest. */
  private final int[] order;

  /** For each cell, the block of the step by which the walk came to it. */
  private final int[] block;

  /** For each cell that has been asked about, {@link #joinedTo} for its four sides. */
  private final char[] joined;

  private final int box;
  private int personSide = -1;

  Sides(PaddedGrid grid, int box, int person) {
    this.box = box;
    steps = grid.steps();
    stride = grid.stride();
    order = new int[grid.length()];
    block = new int[grid.length()];
    joined = new char[grid.length()];
    int[] visited = new int[grid.rows() * grid.columns() + 1];
    int[] parents = new int[grid.length()];
    int count = walk(grid.terrain().clone(), visited, parents);
    findBlocks(visited, count, parents);
    for (int side = 0; side < Steps.COUNT; side++) {
      // The walk began at the box, so it met the person after the side that leads to them.
      int beside = box + steps[side];
      boolean later = personSide < 0 || order[beside] > order[box + steps[personSide]];
      if (parents[beside] == box && order[beside] <= order[person] && later) {
        personSide = side;
      }
    }
  }

  /** The sides that the person can reach before any push, a bit each. */
  int fromStart() {
    return personSide < 0 ? 0 : joinedTo(box, personSide);
  }

  /** The sides of a cell that are joined to this one, itself included, a bit each. */
  int joinedTo(int cell, int side) {
    if (joined[cell] == 0) {
      joined[cell] = findJoined(cell);
    }
    return joined[cell] >> (4 * side) & 15;
  }

  private char findJoined(int cell) {
    int up = blockOfStep(cell, cell - stride);
    int down = blockOfStep(cell, cell + stride);
    int left = blockOfStep(cell, cell - 1);
    int right = blockOfStep(cell, cell + 1);
    int all = 0;
    for (int side = 0; side < Steps.COUNT; side++) {
      int own = blockOfStep(cell, cell + steps[side]);
      int same =
          equal(own, up) | equal(own, down) << 1 | equal(own, left) << 2 | equal(own, right) << 3;
      all |= (same & (equal(own, 0) - 1)) << (4 * side);
    }
    return (char) all;
  }

  /** A step belongs to the block of whichever end was visited later. 0 if it is not onto floor. */
  private int blockOfStep(int cell, int beside) {
    int besideIsEarlier = (rank(beside) - rank(cell)) >> 31;
    return block[beside + ((cell - beside) & besideIsEarlier)];
  }

  /** The order of visiting, with rock last. */
  private int rank(int cell) {
    return (order[cell] - 1) & Integer.MAX_VALUE;
  }

  /** 1 or 0. Rocks lie at random, so branches on them would be the main cost of this class. */
  private static int equal(int a, int b) {
    return ((a ^ b) - 1) >>> 31;
  }

  private int walk(byte[] closed, int[] visited, int[] parents) {
    int count = 0;
    for (int cell = box; cell != 0; ) {
      if (closed[cell] == 0) {
        closed[cell] = 1;
        order[cell] = ++count;
        visited[count] = cell;
      }
      int shut =
          closed[cell - stride]
              | closed[cell + stride] << 1
              | closed[cell - 1] << 2
              | closed[cell + 1] << 3;
      if (shut == 0b1111) {
        cell = parents[cell];
      } else {
        int next = cell + steps[Integer.numberOfTrailingZeros(~shut)];
        parents[next] = cell;
        cell = next;
      }
    }
    return count;
  }

  private void findBlocks(int[] visited, int count, int[] parents) {
    // The earliest rank that each cell, or any cell visited beneath it, is next to.
    int[] low = new int[order.length];
    for (int i = 1; i <= count; i++) {
      int cell = visited[i];
      low[cell] =
          Math.min(
              Math.min(rank(cell - stride), rank(cell + stride)),
              Math.min(rank(cell - 1), rank(cell + 1)));
    }
    for (int i = count; i > 1; i--) {
      low[parents[visited[i]]] = Math.min(low[parents[visited[i]]], low[visited[i]]);
    }
    for (int i = 2; i <= count; i++) {
      int cell = visited[i];
      block[cell] = low[cell] < rank(parents[cell]) ? block[parents[cell]] : cell;
    }
  }
}
