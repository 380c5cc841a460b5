package breadth.puzzles.nightmare;

import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Piece;
import breadth.puzzles.common.Tiles;
import java.util.List;
import java.util.OptionalLong;

/**
 * Counts the seconds until the two meet, with no route. Each spreads over a floor that loses the
 * cells that the ghosts reach.
 */
final class MeetingKernel {
  private static final int WALL = 1;

  private final HauntedMaze maze;
  private final PaddedGrid grid;
  private final Tiles tiles;
  private final long[] floor;
  private final List<Piece> ghosts;
  private int rings;

  MeetingKernel(HauntedMaze maze) {
    this.maze = maze;
    grid = maze.grid().padded();
    ghosts = grid.pieces('Z');
    tiles = new Tiles(grid);
    floor = tiles.without(WALL);
  }

  OptionalLong seconds() {
    BitFrontier boy = new BitFrontier(tiles, floor, grid.find('M'));
    BitFrontier girl = new BitFrontier(tiles, floor, grid.find('G'));
    int firstDanger =
        Math.min(firstDanger('M', HauntedMaze.BOY_PACE), firstDanger('G', HauntedMaze.GIRL_PACE));
    int firstEvent = Math.min(firstDanger, firstChance());
    for (int second = 1; !boy.isEmpty() && !girl.isEmpty(); second++) {
      if (second >= firstDanger) {
        removeUpTo(HauntedMaze.GHOST_PACE * second);
      }
      if (second < firstEvent) {
        walk(boy, HauntedMaze.BOY_PACE);
        walk(girl, HauntedMaze.GIRL_PACE);
      } else if (meets(boy, HauntedMaze.BOY_PACE, girl)
          || meets(girl, HauntedMaze.GIRL_PACE, boy)) {
        return OptionalLong.of(second);
      }
    }
    return OptionalLong.empty();
  }

  /** Before this second, even someone who ran straight at the ghosts would not have met them. */
  private int firstDanger(char person, int pace) {
    return maze.ghostDistance(maze.grid().find(person)) / (HauntedMaze.GHOST_PACE + pace);
  }

  /** Before this second, they would not have met even with no walls. */
  private int firstChance() {
    Piece boy = grid.pieces('M').get(0);
    Piece girl = grid.pieces('G').get(0);
    int apart = Math.abs(boy.row() - girl.row()) + Math.abs(boy.column() - girl.column());
    return apart / (HauntedMaze.BOY_PACE + HauntedMaze.GIRL_PACE);
  }

  private static void walk(BitFrontier walker, int pace) {
    for (int step = 0; step < pace; step++) {
      walker.spread();
    }
  }

  private static boolean meets(BitFrontier walker, int pace, BitFrontier other) {
    walker.keepToFloor();
    for (int step = 0; step < pace; step++) {
      walker.spread();
      walker.keepToFloor();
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
