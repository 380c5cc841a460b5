package breadth.viewer;

import breadth.toolkit.check.BoardVerdict;
import breadth.toolkit.check.OutputVerdict;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import java.util.Optional;

/** The output given to {@code --compare}, judged one board's answer at a time. */
final class ComparedOutput {
  private final Referee referee;
  private final Strictness strictness;
  private final Runnable finish;

  /** {@code finish} ends the judging, after the last board that is shown. */
  ComparedOutput(Referee referee, Strictness strictness, Runnable finish) {
    this.finish = finish;
    this.referee = referee;
    this.strictness = strictness;
  }

  <S> BoardVerdict<S> judge(int number, Game<?, S> game) {
    return referee.judge(number, game, strictness);
  }

  void passInvalid(int number, InvalidLevel level) {
    referee.passInvalid(number, level);
  }

  /** Judges whatever follows the last answer, unless more boards than were judged may have one. */
  void finish() {
    finish.run();
  }

  /** The fault of an answer that seemed right until more of the output had been read. */
  Optional<Verdict> overturned(int number) {
    return referee.overturned(number);
  }

  /** The first fault in what has been judged, as {@code check} gives it. */
  Optional<OutputVerdict> fault() {
    return Optional.of(referee.outputVerdict()).filter(worst -> !worst.verdict().isRight());
  }

  boolean isExact() {
    return strictness.exact();
  }
}
