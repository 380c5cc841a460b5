package breadth.toolkit.check;

import breadth.puzzle.input.BadInput;
import breadth.puzzle.input.CaseReader;
import breadth.toolkit.rules.Game;
import java.util.function.IntUnaryOperator;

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
    Ruling ruling = onSome(input, judged -> judged, referee, strictness);
    Verdict end = isOpen(ruling.verdict) ? referee.finish() : Verdict.right("");
    return end.isRight() ? ruling : new Ruling(end, 0, ruling.boards);
  }

  /**
   * Judges the answers to some of an input's boards, whatever follows them.
   *
   * @param number gives a board's place in the input, from how many have been read
   */
  public static Ruling onSome(
      CaseReader<Game<?, ?>> input,
      IntUnaryOperator number,
      Referee referee,
      Strictness strictness) {
    Verdict verdict = Verdict.right("");
    int faulty = 0;
    int boards = 0;
    for (Game<?, ?> game = input.next(); game != null; game = input.next()) {
      int place = number.applyAsInt(++boards);
      if (isOpen(verdict)) {
        Verdict next = referee.judge(place, game, strictness).verdict();
        if (!isOpen(next) || (verdict.isRight() && !next.isRight())) {
          verdict = next;
          faulty = place;
        }
      }
    }
    return new Ruling(verdict, faulty, boards);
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
