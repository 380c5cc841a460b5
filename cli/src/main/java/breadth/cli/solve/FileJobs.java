package breadth.cli.solve;

import breadth.cli.batch.Pipeline;
import breadth.cli.shell.Selection;
import breadth.puzzle.input.InvalidLevel;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The chosen boards of one file, as jobs.
 *
 * @param mayUseKernel whether the bare answer will do, and no limit has been set
 * @param saver null without {@code --save}
 */
record FileJobs(
    Selection<Game<?, ?>> boards,
    Limits limits,
    boolean mayUseKernel,
    Report report,
    @Nullable Saver saver)
    implements Pipeline.Jobs {
  @Override
  public Pipeline.@Nullable Job next() {
    try {
      Game<?, ?> game = boards.next();
      int number = boards.number();
      if (game == null) {
        return null;
      }
      Incumbent incumbent = new Incumbent();
      return new Pipeline.Job(
          number, (int) game.sketch().size(), incumbent, () -> solve(number, game, incumbent));
    } catch (InvalidLevel invalid) {
      int number = boards.number();
      return Pipeline.Job.of(number, () -> report.refuse(number, invalid));
    }
  }

  private Runnable solve(int number, Game<?, ?> game, Incumbent incumbent) {
    Limits running = limits.startingNow();
    if (saver != null) {
      return report.ofSolution(
          number, game, saver.solve(number, game, running, incumbent), incumbent);
    }
    return mayUseKernel
        ? report.ofResult(number, game, Solver.result(game, running, incumbent), incumbent)
        : report.ofSolution(number, game, Solver.solve(game, running, incumbent), incumbent);
  }
}
