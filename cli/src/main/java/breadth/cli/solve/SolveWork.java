package breadth.cli.solve;

import breadth.cli.arguments.DiskOption;
import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.sokoban.Saver;
import breadth.toolkit.batch.Pipeline;
import breadth.toolkit.external.DiskSearch;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} does with each board.
 *
 * @param saver null without {@code --save}
 * @param disk null without {@code --disk}
 * @param memory null unless several boards may share a {@code --memory-limit}
 * @param threads shared by the boards that are being solved
 * @param busy how many those are
 */
record SolveWork(
    Limits limits,
    SolutionPrinter printer,
    @Nullable Saver saver,
    @Nullable DiskOption disk,
    @Nullable SharedMemory memory,
    int threads,
    AtomicInteger busy)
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
    Outcome<? extends Optimum> outcome =
        memory == null
            ? search(number, game, limits, incumbent)
            : memory.search(
                limits,
                share -> search(number, game.withoutDeepening(), share, incumbent),
                game.deepens()
                    ? Optional.of(whole -> search(number, game, whole, incumbent))
                    : Optional.empty());
    Runnable print =
        printer.showsSolutions()
            ? printer.ofSolution(number, game, outcome.map(Solution.class::cast), incumbent)
            : printer.ofResult(number, game, outcome, incumbent);
    if (disk == null
        && outcome instanceof Outcome.Stopped
        && SharedMemory.ranOut(outcome)
        && DiskSearch.canSolve(game)) {
      return () -> {
        print.run();
        printer.warn(number, DiskOption.ADVICE);
      };
    }
    return print;
  }

  /** It finds a {@link Solution} whenever the printer shows those. */
  private Outcome<? extends Optimum> search(
      int number, Game<?, ?> game, Limits share, Incumbent incumbent) {
    Limits running = share.startingNow();
    if (saver != null) {
      return saver.solve(number, game, running, incumbent);
    }
    if (disk != null) {
      return DiskSearch.solve(game, disk.place(number), running, incumbent);
    }
    return printer.showsSolutions()
        ? Solver.solve(game, running, incumbent)
        : Solver.result(game, running, incumbent);
  }
}
