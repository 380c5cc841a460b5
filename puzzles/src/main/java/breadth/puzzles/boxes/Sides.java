package breadth.puzzles.boxes;

import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;

/**
 * Which sides of the box the person can walk between, for every place of the box, from one pass
 * over the floor. Two sides are joined just when some loop runs through both and the box's cell:
 * when the steps to them lie in one biconnected block (Hopcroft and Tarjan).
 */
final class Sides {
  private final int[] steps;

  /** Each floor cell's place in a depth-first walk, from 1; 0 for the rest. */
  private final int[] order;

  /** For each cell, the block of the step by which the walk came to it. */
  private final int[] block;

  private final int box;
  private int personSide = -1;

  Sides(Grid grid, int box, int person) {
    this.box = box;
    steps = grid.steps();
    order = new int[grid.length()];
    block = new int[grid.length()];
    int[] visited = new int[grid.rows() * grid.columns() + 1];
    int[] parents = new int[grid.length()];
    int count = walk(grid.terrain(), visited, parents);
    findBlocks(visited, count, parents);
    for (int side = 0; side < Direction.COUNT; side++) {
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
    int wanted = blockOfStep(cell, side);
    int joined = 0;
    for (int other = 0; other < Direction.COUNT; other++) {
      joined |= blockOfStep(cell, other) == wanted ? 1 << other : 0;
    }
    return wanted == 0 ? 0 : joined;
  }

  /** A step belongs to the block of whichever end was visited later. 0 if it is not onto floor. */
  private int blockOfStep(int cell, int side) {
    int beside = cell + steps[side];
    return order[beside] == 0 || order[beside] > order[cell] ? block[beside] : block[cell];
  }

  private int walk(byte[] terrain, int[] visited, int[] parents) {
    int count = 1;
    order[box] = 1;
    visited[1] = box;
    for (int cell = box; cell != 0; ) {
      int next = unvisitedNeighbour(cell, terrain);
      if (next == 0) {
        cell = parents[cell];
      } else {
        order[next] = ++count;
        visited[count] = next;
        parents[next] = cell;
        cell = next;
      }
    }
    return count;
  }

  private int unvisitedNeighbour(int cell, byte[] terrain) {
    for (int step : steps) {
      if ((terrain[cell + step] | order[cell + step]) == 0) {
        return cell + step;
      }
    }
    return 0;
  }

  private void findBlocks(int[] visited, int count, int[] parents) {
    // How far back in the walk each cell, or any cell visited beneath it, can step.
    int[] back = new int[order.length];
    for (int i = count; i > 1; i--) {
      int cell = visited[i];
      for (int step : steps) {
        back[cell] = Math.max(back[cell], order[cell + step] == 0 ? 0 : count - order[cell + step]);
      }
      back[parents[cell]] = Math.max(back[parents[cell]], back[cell]);
    }
    for (int i = 2; i <= count; i++) {
      int cell = visited[i];
      boolean loopsPastParent = back[cell] > count - order[parents[cell]];
      block[cell] = loopsPastParent ? block[parents[cell]] : cell;
    }
  }
}
