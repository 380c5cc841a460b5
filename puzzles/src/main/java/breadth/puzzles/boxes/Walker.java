package breadth.puzzles.boxes;

import breadth.search.Search;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.flood.Flood;
import breadth.puzzles.flood.Tiles;
import breadth.puzzles.grid.Grid;

/** The inner search: the person's shortest walk, which must exist, while the box stays put. */
final class Walker {
  static final String WALKS = "nswe";

  private static final int ROCK = 1;

  private final Maze maze;
  private final Grid grid;
  private final Tiles tiles;
  private final long[] floor;

  Walker(Maze maze) {
    this.maze = maze;
    grid = maze.grid;
    tiles = new Tiles(grid);
    floor = tiles.without(ROCK);
  }

  int steps(int from, int to, int box) {
    if (from == to) {
      return 0;
    }
    if (isRoundTheCorner(from, to, box)) {
      return 2;
    }
    return Flood.walking(tiles, floor).avoiding(box, 0).from(from, 0).movesTo(to, 0);
  }

  /** Of the shortest walks, the first in the order of {@link #WALKS}. */
  String spell(int from, int to, int box) {
    if (from == to) {
      return "";
    }
    if (isRoundTheCorner(from, to, box)) {
      return "" + WALKS.charAt(direction(to - box)) + WALKS.charAt(direction(box - from));
    }
    byte[] blocked = grid.terrain().clone();
    blocked[box] = ROCK;
    Search<Long> search = Search.ofIndices(blocked, grid::neighbours).from((long) from);
    return search.routeTo((long) to).orElseThrow().spell(WALKS);
  }

  /** The usual walk: two steps between neighbouring sides of the box, by the cell between them. */
  private boolean isRoundTheCorner(int from, int to, int box) {
    int corner = from + to - box;
    return direction(from - box) >= 0 && corner != box && maze.isFloor(corner);
  }

  /** -1 if it is not one step. */
  private int direction(int step) {
    int direction = Direction.COUNT - 1;
    while (direction >= 0 && maze.steps[direction] != step) {
      direction--;
    }
    return direction;
  }
}
