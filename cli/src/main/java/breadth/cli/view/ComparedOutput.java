package breadth.cli.view;

import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.Lines;
import breadth.toolkit.check.Judgement;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Ruling;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The output given to {@code --compare}, judged one board's answer at a time. */
final class ComparedOutput {
  private final Supplier<Referee> fromTheTop;
  private final Strictness strictness;

  /** Only the referee knows where an answer ends, but it need not solve the board for that. */
  private final Strictness skimming;

  private Referee referee;
  private Ruling ruling = new Ruling(Verdict.right(""), 0, 0);
  private int boardsRead;

  ComparedOutput(Problem problem, Supplier<Lines> output, Strictness strictness) {
    this.strictness = strictness;
    fromTheTop = () -> new Referee(problem, output.get());
    referee = fromTheTop.get();
    skimming =
        new Strictness(
            false, strictness.routesForNumbers(), strictness.limits().maxTime(Duration.ZERO));
  }

  /**
   * The same boards. Reading one that comes before the picked one also passes over its answer.
   *
   * @param mayStandAlone whether an output with only one answer has the picked board's
   */
  CaseReader<Game<?, ?>> picking(int picked, boolean mayStandAlone, CaseReader<Game<?, ?>> boards) {
    return () -> next(picked, mayStandAlone, boards);
  }

  private @Nullable Game<?, ?> next(
      int picked, boolean mayStandAlone, CaseReader<Game<?, ?>> boards) {
    boardsRead++;
    Game<?, ?> game = boards.next();
    if (game != null && boardsRead < picked) {
      referee.judge(boardsRead, game, skimming);
    } else if (game != null && boardsRead == picked && mayStandAlone && isOnlyAnswerTo(game)) {
      referee = fromTheTop.get();
    }
    return game;
  }

  private boolean isOnlyAnswerTo(Game<?, ?> game) {
    Referee trial = fromTheTop.get();
    Verdict first = trial.judge(boardsRead, game, skimming).verdict();
    Verdict second = trial.judge(boardsRead + 1, game, skimming).verdict();
    return !first.isAboutFormat()
        && second.kind() == Verdict.Kind.MISSING
        && second.answer().isEmpty();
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
      ruling = new Ruling(verdict, board, boardsRead);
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
