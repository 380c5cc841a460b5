package breadth.puzzles.boxes;

import breadth.puzzles.grid.Direction;
import breadth.search.Limits;
import breadth.search.Search;
import java.util.HashMap;
import java.util.Map;

/** The inner search: the person's shortest walk, which must exist, while the box stays put. */
final class Walker {
  static final String WALKS = "nswe";

  private final Maze maze;
  private final Limits limits;

  /** Finding the first best route asks for the same walks again. */
  private final Map<Long, Integer> measured = new HashMap<>();

  Walker(Maze maze, Limits limits) {
    this.maze = maze;
    this.limits = limits;
  }

  int steps(int from, int to, int box) {
    if (from == to) {
      return 0;
    }
    if (roundTheCorner(from, to, box)) {
      return 2;
    }
    long cells = maze.grid.length();
    return measured.computeIfAbsent(
        (from * cells + to) * cells + box,
        key -> search(from, box).costTo((long) to).orElseThrow().intValue());
  }

  /** Of the shortest walks, the first in the order of {@link #WALKS}. */
  String spell(int from, int to, int box) {
    if (from == to) {
      return "";
    }
    if (roundTheCorner(from, to, box)) {
      return "" + letter(to - box) + letter(box - from);
    }
    return search(from, box).routeTo((long) to).orElseThrow().spell(WALKS);
  }

  /** The usual walk: two steps between neighbouring sides of the box, by the cell between them. */
  private boolean roundTheCorner(int from, int to, int box) {
    int corner = from + to - box;
    return direction(from - box) >= 0 && corner != box && maze.isFloor(corner);
  }

  /** Hashed, not indexed: most walks are short, and should not pay for a table of the whole maze. */
  private Search<Long> search(int from, int box) {
    return Search.ofLongs(
            (cell, moves) -> {
              for (int direction = 0; direction < Direction.COUNT; direction++) {
                int next = (int) cell + maze.steps[direction];
                if (maze.isFloor(next) && next != box) {
                  moves.add(direction, next);
                }
              }
            })
        .from((long) from)
        .limits(limits);
  }

  private char letter(int step) {
    return WALKS.charAt(direction(step));
  }

  private int direction(int step) {
    int direction = Direction.COUNT - 1;
    while (direction >= 0 && maze.steps[direction] != step) {
      direction--;
    }
    return direction;
  }
}
