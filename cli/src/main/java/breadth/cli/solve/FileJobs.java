package breadth.cli.solve;

import breadth.cli.shell.Selection;
import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.InvalidLevel;
import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import org.jspecify.annotations.Nullable;

/** The chosen boards of one file, as jobs. */
record FileJobs<B extends Board>(
    Puzzle<B> puzzle, Selection<B> boards, Effort effort, Report<B> report)
    implements Pipeline.Jobs {

  @Override
  public Pipeline.@Nullable Job next() {
    try {
      B board = boards.next();
      int number = boards.number();
      if (board == null) {
        return null;
      }
      return new Pipeline.Job(
          board.grid().length(),
          () -> {
            Outcome<Solution> outcome = solve(board);
            return () -> report.print(number, board, outcome);
          });
    } catch (InvalidLevel invalid) {
      int number = boards.number();
      return new Pipeline.Job(0, () -> () -> report.refuse(number, invalid));
    }
  }

  private Outcome<Solution> solve(B board) {
    try {
      return puzzle.solve(board, effort.startingNow());
    } catch (StoppedException e) {
      // It came from one part of the solver, whose bound may not be about the whole answer.
      return new Outcome.Stopped<>(e.limit(), 0);
    } catch (OutOfMemoryError e) {
      return new Outcome.Stopped<>(Limit.MEMORY, 0);
    }
  }
}
