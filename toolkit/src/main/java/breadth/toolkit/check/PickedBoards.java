package breadth.toolkit.check;

import breadth.puzzle.input.CaseReader;
import breadth.puzzle.input.InvalidLevel;
import breadth.toolkit.rules.Game;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An input's boards, when only some are to be judged. The output may answer them all, and then
 * reading a board that is not picked passes over its answer. Or it may answer only the picked ones.
 */
public final class PickedBoards implements CaseReader<Game<?, ?>> {
  private final IntPredicate isPicked;
  private final OptionalInt count;

  /** Only the referee knows where an answer ends, but it need not solve the board for that. */
  private final Strictness skimming;

  private final Map<Integer, Game<?, ?>> games = new TreeMap<>();
  private final Map<Integer, InvalidLevel> invalid = new TreeMap<>();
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
    count = boards.count();
    skimming =
        new Strictness(
            false, strictness.routesForNumbers(), strictness.limits().maxTime(Duration.ZERO));
    for (int read = 1; read <= last; read++) {
      try {
        Game<?, ?> game = boards.next();
        if (game == null) {
          break;
        }
        games.put(read, game);
      } catch (InvalidLevel fault) {
        invalid.put(read, fault);
      }
    }
    answersAll = mustAnswerAll || !answersOnlyPicked(fromTheTop.get());
    referee = fromTheTop.get();
  }

  /** It is at the answer to the board that was read last. */
  public Referee referee() {
    return referee;
  }

  @Override
  public OptionalInt count() {
    return count;
  }

  @Override
  public @Nullable Game<?, ?> next() {
    InvalidLevel fault = invalid.get(++number);
    if (fault != null) {
      throw fault;
    }
    Game<?, ?> game = games.remove(number);
    if (game != null && answersAll && !isPicked.test(number)) {
      referee.judge(number, game, skimming);
    }
    return game;
  }

  private boolean answersOnlyPicked(Referee trial) {
    return games.entrySet().stream()
            .filter(board -> isPicked.test(board.getKey()))
            .noneMatch(
                board ->
                    trial
                        .judge(board.getKey(), board.getValue(), skimming)
                        .verdict()
                        .isAboutFormat())
        && trial.isAtEnd();
  }
}
