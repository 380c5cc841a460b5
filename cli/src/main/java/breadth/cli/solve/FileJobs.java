package breadth.cli.solve;

import breadth.cli.shell.Selection;
import breadth.puzzle.input.InvalidLevel;
import breadth.search.Limits;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The chosen boards of one file, as jobs.
 *
 * @param mayUseKernel whether the bare answer will do, and no limit has been set
 */
record FileJobs(Selection<Game<?, ?>> boards, Limits limits, boolean mayUseKernel, Report report)
    implements Pipeline.Jobs {
  @Override
  public Pipeline.@Nullable Job next() {
    try {
      Game<?, ?> game = boards.next();
      int number = boards.number();
      if (game == null) {
        return null;
      }
      return new Pipeline.Job(
          (int) game.sketch().size(),
          () ->
              mayUseKernel
                  ? report.ofResult(number, game, Solver.result(game, limits.startingNow()))
                  : report.ofSolution(number, game, Solver.solve(game, limits.startingNow())));
    } catch (InvalidLevel invalid) {
      int number = boards.number();
      return new Pipeline.Job(0, () -> () -> report.refuse(number, invalid));
    }
  }
}
