package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import breadth.puzzles.common.Tiles;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.List;

/**
 * A bidirectional search: the boy's and the girl's, each at its own pace, until they touch. Each
 * spreads over a floor that loses the cells that the ghosts reach. Since either may wait, and a
 * held cell stays held, only the first arrival at a cell matters.
 */
final class MeetingKernel {
  private static final int WALL = 1;
  private static final int SECONDS_BETWEEN_CHECKS = 64;

  private final HauntedMaze maze;
  private final PaddedGrid grid;
  private final Tiles tiles;
  private final long[] floor;
  private final List<Piece> ghosts;
  private final Limits limits;
  private final long bytes;
  private final BitFrontier boy;
  private final BitFrontier girl;
  private int rings;

  /** Whose step the latest was. */
  private BitFrontier lastToStep;

  private MeetingKernel(HauntedMaze maze, boolean keepsDistances, Limits limits) {
    this.maze = maze;
    this.limits = limits;
    grid = maze.grid().padded();
    ghosts = grid.pieces('Z');
    tiles = new Tiles(grid);
    // To trace a walk takes a third frontier, and a floor with no ghosts.
    int longs = (keepsDistances ? 3 : 2) * BitFrontier.longsPerTile(keepsDistances) + 2;
    bytes = (long) Long.BYTES * longs * tiles.count();
    limits.check(bytes);
    floor = tiles.without(WALL);
    boy = new BitFrontier(tiles, floor, maze.grid().find('M'), keepsDistances);
    girl = new BitFrontier(tiles, floor, maze.grid().find('G'), keepsDistances);
    lastToStep = boy;
  }

  static Outcome<Long> seconds(HauntedMaze maze, Limits limits) {
    return new MeetingKernel(maze, /* keepsDistances= */ false, limits).search();
  }

  /** Their turns in order. Each goes at full pace to where they meet, and then waits. */
  static Outcome<String> route(HauntedMaze maze, Limits limits) {
    MeetingKernel kernel = new MeetingKernel(maze, /* keepsDistances= */ true, limits);
    return kernel.search().map(seconds -> kernel.spell(seconds.intValue()));
  }

  private Outcome<Long> search() {
    int firstDanger =
        Math.min(firstDanger('M', HauntedMaze.BOY_PACE), firstDanger('G', HauntedMaze.GIRL_PACE));
    int firstEvent = Math.min(firstDanger, firstChance());
    int second = 1;
    try {
      // If either has nowhere new to go, they never meet: any way in would have been a way out.
      for (; !boy.isEmpty() && !girl.isEmpty(); second++) {
        if (second % SECONDS_BETWEEN_CHECKS == 0) {
          limits.check(bytes);
        }
        if (second >= firstDanger) {
          removeUpTo(HauntedMaze.GHOST_PACE * second);
        }
        if (second < firstEvent) {
          walk(boy, HauntedMaze.BOY_PACE);
          walk(girl, HauntedMaze.GIRL_PACE);
        } else if (meets(boy, HauntedMaze.BOY_PACE, girl)
            || meets(girl, HauntedMaze.GIRL_PACE, boy)) {
          return new Outcome.Found<>((long) second);
        }
      }
    } catch (StoppedException e) {
      return new Outcome.Stopped<>(e.limit(), second);
    }
    return new Outcome.Unreachable<>();
  }

  /** They meet where the first walk of whoever stepped last ends. */
  private String spell(int seconds) {
    boolean boyArrives = lastToStep.equals(boy);
    BitFrontier other = boyArrives ? girl : boy;
    long[] wholeFloor = tiles.without(WALL);
    Cell cell = maze.grid().find(boyArrives ? 'M' : 'G');
    List<Direction> arriving = lastToStep.walkToTouch(cell, other, wholeFloor);
    for (Direction way : arriving) {
      cell = cell.step(way);
    }
    List<Direction> waiting =
        other.walkTo(maze.grid().find(boyArrives ? 'G' : 'M'), cell, wholeFloor);
    StringBuilder turns = new StringBuilder();
    for (int second = 0; second < seconds; second++) {
      spellSecond(boyArrives ? arriving : waiting, second, HauntedMaze.BOY_PACE, turns);
      spellSecond(boyArrives ? waiting : arriving, second, HauntedMaze.GIRL_PACE, turns);
    }
    return turns.toString();
  }

  private static void spellSecond(List<Direction> walk, int second, int pace, StringBuilder turns) {
    for (int step = second * pace; step < (second + 1) * pace; step++) {
      turns.append(step < walk.size() ? walk.get(step).letter() : Nightmare.WAIT);
    }
  }

  /** Before this second, even someone who ran straight at the ghosts would not have met them. */
  private int firstDanger(char person, int pace) {
    return maze.ghostDistance(maze.grid().find(person)) / (HauntedMaze.GHOST_PACE + pace);
  }

  /** Before this second, they would not have met even with no walls. */
  private int firstChance() {
    int apart = maze.grid().find('M').distanceTo(maze.grid().find('G'));
    return apart / (HauntedMaze.BOY_PACE + HauntedMaze.GIRL_PACE);
  }

  private static void walk(BitFrontier walker, int pace) {
    for (int step = 0; step < pace; step++) {
      walker.spread();
    }
  }

  private boolean meets(BitFrontier walker, int pace, BitFrontier other) {
    lastToStep = walker;
    walker.keepTo(floor);
    for (int step = 0; step < pace; step++) {
      walker.spread();
      walker.keepTo(floor);
      if (walker.touches(other)) {
        return true;
      }
    }
    return false;
  }

  private void removeUpTo(int distance) {
    for (; rings <= distance; rings++) {
      for (Piece ghost : ghosts) {
        removeRing(ghost, rings);
      }
    }
  }

  /** Takes away the cells at this distance from a ghost's start. */
  private void removeRing(Piece ghost, int distance) {
    int rowsBelow = grid.rows() - 1 - ghost.row();
    int columnsRight = grid.columns() - 1 - ghost.column();
    removeQuarter(ghost, distance, -1, ghost.row(), -1, ghost.column());
    removeQuarter(ghost, distance, -1, ghost.row(), 1, columnsRight);
    removeQuarter(ghost, distance, 1, rowsBelow, -1, ghost.column());
    removeQuarter(ghost, distance, 1, rowsBelow, 1, columnsRight);
  }

  /** Visits only cells on the board, or a long thin one would take quadratic time. */
  private void removeQuarter(
      Piece ghost, int distance, int rowStep, int mostRows, int columnStep, int mostColumns) {
    int last = Math.min(distance, mostRows);
    for (int rows = Math.max(0, distance - mostColumns); rows <= last; rows++) {
      int row = ghost.row() + rows * rowStep;
      int column = ghost.column() + (distance - rows) * columnStep;
      floor[tiles.tile(row, column)] &= ~Tiles.bit(row, column);
    }
  }
}
