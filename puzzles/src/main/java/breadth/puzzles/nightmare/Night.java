package breadth.puzzles.nightmare;

import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The boy's and the girl's searches, each at its own pace against one clock. Since either may wait,
 * and a held cell stays held, only the first arrival at a cell matters: a state is just a cell.
 */
final class Night implements LongSpace {
  static final int BOY_PACE = 3;
  static final int GIRL_PACE = 1;

  /** Is shown each layer that either of them adds, and an empty one when they can add none. */
  interface Watcher {
    void see(int second, boolean isBoy, List<Long> cells);
  }

  private final Grid grid;
  private final Ghosts ghosts;
  private final int[] steps;
  private final Frontier<Long> boy;
  private final Frontier<Long> girl;
  private @Nullable Watcher watcher;
  private int second;
  private Optional<Long> meeting = Optional.empty();

  Night(Grid grid, Limits limits) {
    this.grid = grid;
    ghosts = new Ghosts(grid);
    steps = grid.steps();
    boy = frontier('M', limits);
    girl = frontier('G', limits);
  }

  private Frontier<Long> frontier(char person, Limits limits) {
    Frontier<Long> frontier =
        Search.ofIndices(grid.terrain(), this)
            .from((long) grid.find(person))
            .limits(limits)
            .frontier();
    frontier.advance();
    return frontier;
  }

  Night watchedBy(Watcher watcher) {
    this.watcher = watcher;
    return this;
  }

  @Override
  public void moves(long state, LongMoves moves) {
    int cell = (int) state;
    if (ghosts.hold(cell, second)) {
      return;
    }
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      if (!ghosts.hold(cell + steps[direction], second)) {
        moves.add(direction, cell + steps[direction]);
      }
    }
  }

  /**
   * False if they never can. That is so as soon as either has nowhere new to go: any way in to them
   * would have been a way out.
   */
  boolean runUntilTheyMeet() {
    do {
      second++;
    } while (walk(boy, BOY_PACE, girl) && walk(girl, GIRL_PACE, boy));
    return meeting.isPresent();
  }

  /** Takes one second's steps. False if that ends the night, one way or the other. */
  private boolean walk(Frontier<Long> walker, int pace, Frontier<Long> other) {
    for (int step = 0; step < pace && meeting.isEmpty(); step++) {
      boolean advanced = walker.advance();
      if (watcher != null) {
        watcher.see(second, walker.equals(boy), advanced ? walker.states() : List.of());
      }
      if (!advanced) {
        return false;
      }
      meeting = walker.touches(other);
    }
    return meeting.isEmpty();
  }

  /** How they got to the meeting. */
  Walks walks() {
    int seconds = second;
    // Building a route lists its moves again, and the ghosts have since overrun the early ones.
    second = 0;
    long cell = meeting.orElseThrow();
    return new Walks(grid, seconds, boy.routeTo(cell).states(), girl.routeTo(cell).states());
  }
}
