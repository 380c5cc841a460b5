package breadth.cli.view;

import breadth.toolkit.check.Judgement;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import java.util.Optional;

/** The output given to {@code --compare}, judged one board's answer at a time. */
final class ComparedOutput {
  private final Referee referee;
  private final Strictness strictness;
  private Ruling ruling = new Ruling(Verdict.right(""), 0, 0);

  ComparedOutput(Referee referee, Strictness strictness) {
    this.referee = referee;
    this.strictness = strictness;
  }

  <S> Judgement<S> judge(int number, Game<?, S> game) {
    Judgement<S> judgement = referee.judge(number, game, strictness);
    weigh(judgement.verdict(), number);
    return judgement;
  }

  /** Judges whatever follows the last board's answer. */
  void finish() {
    weigh(referee.finish(), 0);
  }

  private void weigh(Verdict verdict, int board) {
    if (Grade.of(verdict).compareTo(Grade.of(ruling.verdict())) < 0) {
      ruling = new Ruling(verdict, board, board);
    }
  }

  /** The first fault in what has been judged, as {@code check} gives it. */
  Optional<Ruling> fault() {
    return Optional.of(ruling).filter(worst -> !worst.verdict().isRight());
  }

  boolean isExact() {
    return strictness.exact();
  }
}
