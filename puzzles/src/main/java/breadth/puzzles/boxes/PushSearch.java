package breadth.puzzles.boxes;

import breadth.puzzle.kernel.Steps;
import breadth.search.Costs;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;

/**
 * The search by pushes, for the page. Its move is a walk and a push, which costs one push and then
 * so many moves.
 */
final class PushSearch implements LongSpace {
  private final Maze maze;
  private final Walker walker;

  PushSearch(Maze maze) {
    this.maze = maze;
    walker = new Walker(maze);
  }

  Search<Long> search() {
    return Search.ofIndices(maze.states(), this).costs(Costs.ANY).from((long) maze.start);
  }

  @Override
  public void moves(long state, LongMoves moves) {
    for (int push = 0; push < Steps.COUNT; push++) {
      int next = maze.pushed((int) state, push);
      if (next != Maze.BLOCKED) {
        moves.add(push, next, 1, walker.movesToPush((int) state, push));
      }
    }
  }
}
