package breadth.cli.solve;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.sokoban.Saver;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Solver;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} does with each board.
 *
 * @param saver null without {@code --save}
 * @param threads shared by the boards that are being solved
 * @param busy how many those are
 */
record SolveWork(
    Limits limits, SolutionPrinter printer, @Nullable Saver saver, int threads, AtomicInteger busy)
    implements Pipeline.Work {
  @Override
  public void refuse(int number, InvalidLevel fault) {
    printer.refuse(number, fault);
  }

  @Override
  public Runnable solve(int number, Game<?, ?> game, Incumbent incumbent) {
    try {
      return solveOn(
          number, game.onThreads(Math.max(1, threads / busy.incrementAndGet())), incumbent);
    } finally {
      busy.decrementAndGet();
    }
  }

  private Runnable solveOn(int number, Game<?, ?> game, Incumbent incumbent) {
    Limits running = limits.startingNow();
    if (saver != null) {
      return printer.ofSolution(
          number, game, saver.solve(number, game, running, incumbent), incumbent);
    }
    return printer.showsSolutions()
        ? printer.ofSolution(number, game, Solver.solve(game, running, incumbent), incumbent)
        : printer.ofResult(number, game, Solver.result(game, running, incumbent), incumbent);
  }
}
