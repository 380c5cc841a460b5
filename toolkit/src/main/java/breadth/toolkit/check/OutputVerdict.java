package breadth.toolkit.check;

import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.rules.Game;

/**
 * The verdict on a whole output: its first fault, if it has one.
 *
 * @param board the board that it is about, from 1; 0 if it is about none
 * @param boards how many boards the input has
 */
public record OutputVerdict(Verdict verdict, int board, int boards) {
  /**
   * Judges an output.
   *
   * @throws BadInput if the input is bad, even past a wrong answer
   */
  public static OutputVerdict on(
      CaseReader<Game<?, ?>> input, Referee referee, Strictness strictness) {
    int boards = 0;
    for (Game<?, ?> game = input.next(); game != null; game = input.next()) {
      boards++;
      if (referee.needsMore()) {
        referee.judge(boards, game, strictness);
      }
    }
    if (referee.needsMore()) {
      referee.finish();
    }
    return new OutputVerdict(
        referee.outputVerdict().verdict, referee.outputVerdict().board, boards);
  }

  /** The reason, with the board's number. */
  public String reason() {
    return (board == 0 ? "" : "board " + board + ": ") + verdict.reason();
  }

  /** Whether nothing is surely wrong, so that a later answer could still change it. */
  public boolean isOpen() {
    return verdict.mayBeRight();
  }

  /** Adds a verdict. A sure fault outweighs an undecided answer, and any fault on a later board. */
  OutputVerdict and(Verdict next, int nextBoard) {
    boolean outweighs =
        next.mayBeRight()
            ? verdict.isRight() && !next.isRight()
            : isOpen() || (nextBoard > 0 && nextBoard < board);
    return outweighs ? new OutputVerdict(next, nextBoard, boards) : this;
  }
}
