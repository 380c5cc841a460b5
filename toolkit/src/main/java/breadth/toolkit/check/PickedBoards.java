package breadth.toolkit.check;

import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An input's boards, when only some are to be judged. The output may answer them all, and then
 * reading a board that is not picked passes over its answer. Or it may answer only the picked ones.
 */
public final class PickedBoards implements CaseReader<Game<?, ?>> {
  private final IntPredicate isPicked;

  /** Only the referee knows where an answer ends, but it need not solve the board for that. */
  private final Strictness skimming;

  private final CaseReader<Game<?, ?>> boards;
  private final Referee referee;
  private final boolean answersAll;
  private int number;

  /**
   * Reads the boards up to the {@code last} that is picked.
   *
   * @param fromTheTop gives a referee at the start of the output
   */
  public PickedBoards(
      CaseReader<Game<?, ?>> boards,
      IntPredicate isPicked,
      int last,
      Supplier<Referee> fromTheTop,
      Strictness strictness,
      boolean mustAnswerAll) {
    this.isPicked = isPicked;
    skimming =
        new Strictness(
            false, strictness.routesForNumbers(), strictness.limits().maxTime(Duration.ZERO));
    StoredBoards stored = new StoredBoards(boards, last);
    this.boards = stored.reader();
    answersAll = mustAnswerAll || !answersOnlyPicked(stored.reader(), fromTheTop.get());
    referee = fromTheTop.get();
  }

  /** It is at the answer to the board that was read last. */
  public Referee referee() {
    return referee;
  }

  @Override
  public OptionalInt count() {
    return boards.count();
  }

  @Override
  public @Nullable Game<?, ?> next() {
    number++;
    try {
      Game<?, ?> game = boards.next();
      if (game != null && answersAll && !isPicked.test(number)) {
        referee.pass(number, game, skimming);
      }
      return game;
    } catch (InvalidLevel level) {
      if (answersAll && !isPicked.test(number)) {
        referee.passInvalid(number, level);
      }
      throw level;
    }
  }

  private boolean answersOnlyPicked(CaseReader<Game<?, ?>> all, Referee trial) {
    for (int board = 1; true; board++) {
      try {
        Game<?, ?> game = all.next();
        if (game == null) {
          return trial.isAtEnd();
        }
        if (isPicked.test(board) && trial.pass(board, game, skimming).verdict().isAboutFormat()) {
          return false;
        }
      } catch (InvalidLevel level) {
        if (isPicked.test(board)) {
          trial.passInvalid(board, level);
        }
      }
    }
  }
}
