package breadth.toolkit.check;

import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.CaseReader;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.RulesFault;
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
   * Decides which boards the output answers. {@code last} is the last board that is picked.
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
    StoredBoards stored = new StoredBoards(boards);
    this.boards = stored.reader();
    answersAll = mustAnswerAll || !answersOnlyPicked(stored, last, fromTheTop);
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

  /**
   * Ends the judging. A picked answer may seem right only because it took words from another line.
   * That shows in the later boards, so they are read for as long as an answer is in doubt.
   */
  public void finish() {
    if (!referee.readsByTemplate()) {
      return;
    }
    try {
      Game<?, ?> game = boards.next();
      if (game == null) {
        referee.finish();
        return;
      }
      for (; game != null && answersAll && referee.hasSuspect(); game = boards.next()) {
        referee.pass(++number, game, skimming);
      }
      referee.stop(game == null);
    } catch (BadInput | RulesFault notPicked) {
      referee.stop(false);
    }
  }

  private boolean answersOnlyPicked(StoredBoards stored, int last, Supplier<Referee> fromTheTop) {
    Referee trial = fromTheTop.get();
    CaseReader<Game<?, ?>> all = stored.reader();
    for (int board = 1; board <= last; board++) {
      try {
        Game<?, ?> game = all.next();
        if (game == null) {
          break;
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
    return trial.isAtEnd() && !answersEveryBoard(stored, fromTheTop.get());
  }

  /** One answer on two lines may be two answers, and the last empty lines may be answers too. */
  private boolean answersEveryBoard(StoredBoards stored, Referee trial) {
    CaseReader<Game<?, ?>> all = stored.reader();
    try {
      int board = 0;
      for (Game<?, ?> game = all.next(); game != null; game = all.next()) {
        if (!trial.pass(++board, game, skimming).verdict().mayBeRight() && !trial.hasSuspect()) {
          return false;
        }
      }
      return trial.isAtEnd();
    } catch (BadInput | RulesFault notPicked) {
      return false;
    }
  }
}
