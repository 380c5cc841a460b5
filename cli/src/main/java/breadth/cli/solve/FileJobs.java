package breadth.cli.solve;

import breadth.cli.shell.Failure;
import breadth.cli.shell.InputFile;
import breadth.puzzles.Effort;
import breadth.puzzles.Puzzle;
import breadth.puzzles.Solution;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Words;
import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.search.StoppedException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chosen boards of one file, as jobs. */
final class FileJobs<B extends Board> implements Pipeline.Jobs {
  static final int ALL = 0;

  private final Puzzle<B> puzzle;
  private final String name;
  private final BoardReader<B> reader;
  private final int only;
  private final Effort effort;
  private final Report<B> report;
  private int read;

  FileJobs(Puzzle<B> puzzle, InputFile file, int only, Effort effort, Report<B> report) {
    this.puzzle = puzzle;
    this.only = only;
    this.effort = effort;
    this.report = report;
    name = file.name();
    reader = puzzle.reader(file.lines());
  }

  @Override
  public Pipeline.@Nullable Job next() {
    while (only == ALL || read < only) {
      B board = reader.next();
      if (board == null && only != ALL) {
        throw Failure.because("--case is %d, but %s has %s".formatted(only, name, Words.count(read, "board")));
      } else if (board == null) {
        break;
      } else if (++read >= only) {
        return new BoardJob(read, board);
      }
    }
    return null;
  }

  private final class BoardJob implements Pipeline.Job {
    private final int number;
    private final B board;
    private @Nullable Outcome<Solution> outcome;

    BoardJob(int number, B board) {
      this.number = number;
      this.board = board;
    }

    @Override
    public int cells() {
      return board.grid().length();
    }

    @Override
    public void solve() {
      try {
        outcome = puzzle.solve(board, effort.startingNow());
      } catch (StoppedException e) {
        // It came from one part of the solver, whose bound may not be about the whole answer.
        outcome = new Outcome.Stopped<>(e.limit(), 0);
      } catch (OutOfMemoryError e) {
        outcome = new Outcome.Stopped<>(Limit.MEMORY, 0);
      }
    }

    @Override
    public void deliver() {
      report.print(name, number, board, Objects.requireNonNull(outcome));
    }
  }
}
