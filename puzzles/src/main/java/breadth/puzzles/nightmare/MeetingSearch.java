package breadth.puzzles.nightmare;

import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.kernel.PaddedGrid;
import breadth.puzzle.kernel.Steps;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.Outcome;
import breadth.search.Search;
import java.util.List;
import java.util.Optional;

/**
 * A bidirectional search: the boy's and the girl's, each at its own pace, until they touch. Since
 * either may wait, and a held cell stays held, only the first arrival at a cell matters.
 */
final class MeetingSearch {
  /**
   * Sees the cells that either of them reaches with each step; none, once they can reach no more.
   */
  interface Watcher {
    void see(int second, boolean isBoy, List<Long> cells);
  }

  private final Walker boy;
  private final Walker girl;
  private int second;
  private Optional<Long> meeting = Optional.empty();

  MeetingSearch(HauntedMaze maze, Limits limits) {
    boy = new Walker(maze, 'M', HauntedMaze.BOY_PACE, limits);
    girl = new Walker(maze, 'G', HauntedMaze.GIRL_PACE, limits);
  }

  /** Searches to the end of the second in which they meet, and shows the watcher each step. */
  void watch(Watcher watcher) {
    for (boolean goesOn = true; goesOn; ) {
      second++;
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

  /** Their turns in order. Each goes at full pace to where they meet, and then waits. */
  Outcome<String> route() {
    // If either has nowhere new to go, they never meet: any way in would have been a way out.
    do {
      second++;
    } while (walk(boy, girl) && walk(girl, boy));
    if (meeting.isEmpty()) {
      return new Outcome.Unreachable<>();
    }
    String his = boy.steps(meeting.get(), second);
    String hers = girl.steps(meeting.get(), second);
    StringBuilder turns = new StringBuilder();
    for (int i = 0; i < second; i++) {
      turns
          .append(his, i * boy.pace, (i + 1) * boy.pace)
          .append(hers, i * girl.pace, (i + 1) * girl.pace);
    }
    return new Outcome.Found<>(turns.toString());
  }

  /** Takes one second's steps. False if that ends the search, one way or the other. */
  private boolean walk(Walker walker, Walker other) {
    for (int step = 0; step < walker.pace && meeting.isEmpty(); step++) {
      if (walker.advance().isEmpty()) {
        return false;
      }
      meeting = walker.frontier.touches(other.frontier);
    }
    return meeting.isEmpty();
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
              .frontier();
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

    String steps(long goal, int seconds) {
      String walk = frontier.routeTo(goal).spell("UDLR");
      return walk + Nightmare.WAIT.repeat(seconds * pace - walk.length());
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
