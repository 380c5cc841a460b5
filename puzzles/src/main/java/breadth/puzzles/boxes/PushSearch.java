package breadth.puzzles.boxes;

import breadth.puzzle.kernel.Steps;
import breadth.search.Costs;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import java.util.List;

/**
 * The outer search. Its move is a walk and a push, which costs one push and then so many moves. The
 * fewest pushes take time proportional to the cells. Each turn of the box on such a route may take
 * a search for the walk around it, so the whole is at worst quadratic.
 */
final class PushSearch implements LongSpace {

  /** Says which pushes are worth the price of measuring their walk. */
  interface Filter {
    boolean allows(long state, long next);
  }

  private final Maze maze;
  private final Filter filter;
  private final Limits limits;
  private final Walker walker;

  PushSearch(Maze maze, Filter filter, Limits limits) {
    this.maze = maze;
    this.filter = filter;
    this.limits = limits;
    walker = new Walker(maze);
  }

  /** The best route that comes first in the judge's order. */
  static Outcome<String> solve(Maze maze, Limits limits) {
    if (maze.isSolved(maze.start)) {
      return new Outcome.Found<>("");
    }
    PushesLeft left = new PushesLeft(maze);
    if (!left.isSolvable()) {
      return new Outcome.Unreachable<>();
    }
    PushSearch pushes = new PushSearch(maze, left::isProgress, limits);
    return pushes
        .search()
        .bestRoutesToAny(maze::isSolved)
        .map(routes -> pushes.spell(routes.first()));
  }

  Search<Long> search() {
    return Search.ofIndices(maze.states(), this).costs(Costs.ANY).from(maze.start).limits(limits);
  }

  @Override
  public void moves(long state, LongMoves moves) {
    int box = maze.box(state);
    int inReach = maze.sidesInReach(state);
    for (int push = 0; push < Steps.COUNT; push++) {
      int behind = Steps.opposite(push);
      int ahead = box + maze.steps[push];
      long next = Maze.state(ahead, behind);
      if ((inReach >> behind & 1) != 0 && maze.isFloor(ahead) && filter.allows(state, next)) {
        moves.add(
            push, next, 1, walker.steps(maze.person(state), box + maze.steps[behind], box) + 1);
      }
    }
  }

  /** The route's pushes, each after the walk that leads to it. */
  private String spell(Route<Long> route) {
    StringBuilder letters = new StringBuilder();
    List<Long> states = route.states();
    String pushes = route.spell(PushingBoxes.PUSHES);
    for (int i = 0; i < pushes.length(); i++) {
      int box = maze.box(states.get(i));
      int behind = box - maze.steps[PushingBoxes.PUSHES.indexOf(pushes.charAt(i))];
      walker.spell(maze.person(states.get(i)), behind, box, letters);
      letters.append(pushes.charAt(i));
    }
    return letters.toString();
  }
}
