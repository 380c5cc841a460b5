package breadth.cli.solve;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.sokoban.Saver;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solver;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} does with each board.
 *
 * @param mayUseKernel whether the bare answer will do, and no limit has been set
 * @param saver null without {@code --save}
 */
record SolveWork(
    Limits limits, boolean mayUseKernel, SolutionPrinter printer, @Nullable Saver saver)
    implements Pipeline.Work {
  @Override
  public void refuse(int number, InvalidLevel fault) {
    printer.refuse(number, fault);
  }

  @Override
  public Runnable solve(int number, Game<?, ?> game, Incumbent incumbent) {
    Limits running = limits.startingNow();
    if (saver != null) {
      return printer.ofSolution(
          number, game, saver.solve(number, game, running, incumbent), incumbent);
    }
    return mayUseKernel
        ? printer.ofResult(number, game, Solver.result(game, running, incumbent), incumbent)
        : printer.ofSolution(number, game, Solver.solve(game, running, incumbent), incumbent);
  }
}
