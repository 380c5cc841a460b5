package breadth.puzzles.boxes;

import breadth.puzzles.analyze.Analysis;
import breadth.puzzles.grid.Direction;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.json.Fields;
import breadth.search.Costs;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Search;

/**
 * The puzzle one step at a time, as a player sees it: a state is where the box and the person are.
 * There can be as many as the cells squared, so this is for analysis, not for solving.
 *
 * @param countsPushes whether a step costs its push and then its move, or just 1
 */
record StepRules(Grid grid, boolean countsPushes) implements LongSpace {
  static void analyze(Grid grid, Limits limits, Analysis analysis) {
    StepRules byPushes = new StepRules(grid, true);
    analysis.solve(
        byPushes.search().costs(Costs.ANY).limits(limits),
        byPushes::isSolved,
        route -> new Fields().with("pushes", route.cost()).with("moves", route.secondCost()));
    analysis.explore(new StepRules(grid, false).search().limits(limits), byPushes::isSolved);
  }

  Search<Long> search() {
    return Search.ofLongs(this).from(state(grid.find('B'), grid.find('S')));
  }

  @Override
  public void moves(long state, LongMoves moves) {
    if (isSolved(state)) {
      return;
    }
    int[] steps = grid.steps();
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      int person = (int) state + steps[direction];
      int pushes = person == box(state) ? 1 : 0;
      int box = box(state) + pushes * steps[direction];
      if (grid.terrain()[person] == 0 && grid.terrain()[box] == 0) {
        moves.add(direction, state(box, person), countsPushes ? pushes : 1, countsPushes ? 1 : 0);
      }
    }
  }

  boolean isSolved(long state) {
    return box(state) == grid.find('T');
  }

  private static long state(int box, int person) {
    return (long) box << 32 | person;
  }

  private static int box(long state) {
    return (int) (state >>> 32);
  }
}
