package breadth.toolkit.check;

import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.CaseReader;
import breadth.toolkit.rules.Game;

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
  public static Ruling on(CaseReader<Game<?, ?>> input, Referee referee, Strictness strictness) {
    Verdict verdict = Verdict.right("");
    int faulty = 0;
    int boards = 0;
    for (Game<?, ?> game = input.next(); game != null; game = input.next()) {
      boards++;
      if (isOpen(verdict)) {
        Verdict next = referee.judge(boards, game, strictness).verdict();
        if (!isOpen(next) || (verdict.isRight() && !next.isRight())) {
          verdict = next;
          faulty = boards;
        }
      }
    }
    Verdict end = isOpen(verdict) ? referee.finish() : Verdict.right("");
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
}
