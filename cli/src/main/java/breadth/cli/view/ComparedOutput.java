package breadth.cli.view;

import breadth.puzzle.input.CaseReader;
import breadth.search.Limits;
import breadth.toolkit.check.Judgement;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.check.Verdict;
import breadth.toolkit.rules.Game;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The output given to {@code --compare}, judged one board's answer at a time. */
final class ComparedOutput {
  private final Referee referee;
  private final Limits limits;
  private int boardsRead;

  ComparedOutput(Referee referee, Limits limits) {
    this.referee = referee;
    this.limits = limits;
  }

  /** The same boards. Reading one that comes before the picked one also passes over its answer. */
  CaseReader<Game<?, ?>> skippingBefore(int picked, CaseReader<Game<?, ?>> boards) {
    return () -> next(picked, boards);
  }

  private @Nullable Game<?, ?> next(int picked, CaseReader<Game<?, ?>> boards) {
    boardsRead++;
    Game<?, ?> game = boards.next();
    if (game != null && boardsRead < picked) {
      // Only the referee knows where an answer ends, but it need not solve the board for that.
      referee.judge(boardsRead, game, new Strictness(false, true, limits.maxTime(Duration.ZERO)));
    }
    return game;
  }

  <S> Judgement<S> judge(int number, Game<?, S> game) {
    return referee.judge(number, game, new Strictness(false, true, limits));
  }

  /** What is wrong with whatever follows the last board's answer, if anything. */
  Optional<String> leftOver() {
    return Optional.of(referee.finish()).filter(verdict -> !verdict.isRight()).map(Verdict::reason);
  }
}
