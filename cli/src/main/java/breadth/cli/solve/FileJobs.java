package breadth.cli.solve;

import breadth.cli.shell.Selection;
import breadth.cli.shell.Solving;
import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.InvalidLevel;
import breadth.search.Outcome;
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
            Outcome<Solution> outcome =
                Solving.orStopped(() -> puzzle.solve(board, effort.startingNow()));
            return () -> report.print(number, board, outcome);
          });
    } catch (InvalidLevel invalid) {
      int number = boards.number();
      return new Pipeline.Job(0, () -> () -> report.refuse(number, invalid));
    }
  }
}
