package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Steps;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.Search;
import java.util.List;

/** The search of {@link MeetingKernel} a cell at a time, for the page. */
final class MeetingSearch {
  /**
   * Sees the cells that either of them reaches with each step; none, once they can reach no more.
   */
  interface Watcher {
    void see(int second, boolean isBoy, List<Long> cells);
  }

  private final Walker boy;
  private final Walker girl;

  MeetingSearch(HauntedMaze maze, Limits limits) {
    boy = new Walker(maze, 'M', HauntedMaze.BOY_PACE, limits);
    girl = new Walker(maze, 'G', HauntedMaze.GIRL_PACE, limits);
  }

  /** Searches to the end of the second in which they meet, and shows the watcher each step. */
  void watch(Watcher watcher) {
    boolean goesOn = true;
    for (int second = 1; goesOn; second++) {
      for (Walker walker : List.of(boy, girl)) {
        boolean isBoy = walker.equals(boy);
        for (int step = 0; step < walker.pace; step++) {
          List<Long> reached = walker.advance();
          watcher.see(second, isBoy, reached);
          goesOn &=
              !reached.isEmpty()
                  && walker.frontier.touches((isBoy ? girl : boy).frontier).isEmpty();
        }
      }
    }
  }

  /** One of the two searches. A state is a cell. */
  private static final class Walker {
    final int pace;
    final Frontier<Long> frontier;
    private final HauntedMaze maze;
    private final PaddedGrid grid;
    private final int[] steps;

    /** For each settled cell, the second in which a step from it is taken. */
    private final int[] leavingSecond;

    Walker(HauntedMaze maze, char person, int pace, Limits limits) {
      this.maze = maze;
      this.pace = pace;
      grid = maze.grid().padded();
      steps = grid.steps();
      leavingSecond = new int[grid.length()];
      frontier =
          Search.ofIndices(grid.terrain(), this::moves)
              .from((long) grid.find(person))
              .limits(limits)
              .leanFrontier();
      advance();
    }

    /** The cells that one more step reaches. */
    List<Long> advance() {
      List<Long> reached = frontier.advance() ? frontier.states() : List.of();
      int second = (int) frontier.layer().cost() / pace + 1;
      for (int i = 0; i < reached.size(); i++) {
        leavingSecond[reached.get(i).intValue()] = second;
      }
      return reached;
    }

    private void moves(long state, LongMoves moves) {
      int index = (int) state;
      Cell cell = new Cell(grid.row(index), grid.column(index));
      int second = leavingSecond[index];
      for (int way = 0; way < Steps.COUNT && !maze.isHeld(cell, second); way++) {
        if (!maze.isHeld(cell.step(Direction.FOUR.get(way)), second)) {
          moves.add(way, (long) index + steps[way]);
        }
      }
    }
  }
}
