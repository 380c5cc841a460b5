package breadth.puzzles.check;

import breadth.puzzles.input.BadInput;
import breadth.puzzles.input.BoardReader;
import breadth.search.StoppedException;

/**
 * The verdict on a whole output: its first fault, if it has one.
 *
 * @param board the board that it is about, from 1; 0 if it is about none
 * @param boards how many boards the input has
 */
public record Ruling(Verdict verdict, int board, int boards) {
  /**
   * Judges an output.
   *
   * @throws BadInput if the input is bad, even past a wrong answer
   */
  public static <B> Ruling on(
      BoardReader<B> input, Answers output, Referee<B> referee, Standard standard) {
    Verdict verdict = Verdict.right("");
    int faulty = 0;
    int boards = 0;
    for (B board = input.next(); board != null; board = input.next()) {
      boards++;
      if (isOpen(verdict)) {
        Verdict next = judge(boards, board, output, referee, standard);
        if (!isOpen(next) || (verdict.isRight() && !next.isRight())) {
          verdict = next;
          faulty = boards;
        }
      }
    }
    Verdict end = isOpen(verdict) ? finish(output, referee) : Verdict.right("");
    return end.isRight() ? new Ruling(verdict, faulty, boards) : new Ruling(end, 0, boards);
  }

  /** The reason, with the board's number. */
  public String reason() {
    return (board == 0 ? "" : "board " + board + ": ") + verdict.reason();
  }

  /** A later answer that is surely wrong outweighs one that could not be decided. */
  private static boolean isOpen(Verdict verdict) {
    return verdict.isRight() || verdict.kind() == Verdict.Kind.UNDECIDED;
  }

  private static <B> Verdict judge(
      int number, B board, Answers output, Referee<B> referee, Standard standard) {
    try {
      return referee.judge(number, board, output, standard);
    } catch (BadInput unreadable) {
      return unreadable(unreadable);
    } catch (StoppedException stopped) {
      return new Verdict(Verdict.Kind.UNDECIDED, String.valueOf(stopped.getMessage()), "");
    }
  }

  private static Verdict finish(Answers output, Referee<?> referee) {
    try {
      return referee.finish(output);
    } catch (BadInput unreadable) {
      return unreadable(unreadable);
    }
  }

  private static Verdict unreadable(BadInput problem) {
    return new Verdict(Verdict.Kind.MALFORMED, String.valueOf(problem.getMessage()), "");
  }
}
