package breadth.cli.view;

import breadth.puzzles.Puzzle;
import breadth.puzzles.check.Answers;
import breadth.puzzles.check.Standard;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BadInput;
import breadth.puzzles.input.BoardReader;
import breadth.search.Limits;
import breadth.search.StoppedException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The output given to {@code --compare}, read one board's answer at a time. */
final class Rival<B extends Board> {
  private final Puzzle<B> puzzle;
  private final Answers answers;
  private final Limits limits;
  private int boardsRead;

  /** The board after whose answer it is unknown where the next begins, or 0. */
  private int lostAt;

  Rival(Puzzle<B> puzzle, Answers answers, Limits limits) {
    this.puzzle = puzzle;
    this.answers = answers;
    this.limits = limits;
  }

  /** The same boards. Reading one that comes before the picked one also passes over its answer. */
  BoardReader<B> skippingBefore(int picked, BoardReader<B> boards) {
    return () -> next(picked, boards);
  }

  private @Nullable B next(int picked, BoardReader<B> boards) {
    boardsRead++;
    B board = boards.next();
    if (board != null && boardsRead < picked) {
      // Only a referee knows where an answer ends, but a hard board need not be solved for that.
      judge(boardsRead, board, puzzle.isHard() ? limits.maxTime(Duration.ZERO) : limits);
    }
    return board;
  }

  Verdict judge(int number, B board) {
    return judge(number, board, limits);
  }

  /** What is wrong with whatever follows the last board's answer, if anything. */
  Optional<String> leftOver() {
    try {
      return Optional.of(puzzle.referee().finish(answers))
          .filter(verdict -> lostAt == 0 && !verdict.isRight())
          .map(Verdict::reason);
    } catch (BadInput unreadable) {
      return Optional.of("the end of the output cannot be read");
    }
  }

  private Verdict judge(int number, B board, Limits allowed) {
    if (lostAt > 0) {
      return new Verdict(Kind.UNDECIDED, "the output cannot be followed past board " + lostAt, "");
    }
    try {
      return puzzle.referee().judge(number, board, answers, new Standard(false, true, allowed));
    } catch (BadInput unreadable) {
      lostAt = number;
      return new Verdict(Kind.MALFORMED, String.valueOf(unreadable.getMessage()), "");
    } catch (StoppedException stopped) {
      // Only a hard puzzle's referee is sure to have read the answer before it searched.
      lostAt = puzzle.isHard() ? 0 : number;
      return new Verdict(Kind.UNDECIDED, String.valueOf(stopped.getMessage()), "");
    }
  }
}
