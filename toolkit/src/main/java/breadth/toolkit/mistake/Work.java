package breadth.toolkit.mistake;

import breadth.puzzle.Cell;
import breadth.puzzle.kernel.Records;
import breadth.toolkit.rules.Game;
import java.util.Collection;
import java.util.List;

/**
 * Counts effort, roughly in moves listed. Budgets are in work and not in time, so that a seed gives
 * the same inputs on every machine. Some five million units take a second.
 */
public final class Work {
  private static final int MOST_MOVES = 12;
  private long done;

  public Work() {}

  public long done() {
    return done;
  }

  public void add(long amount) {
    done += amount;
  }

  /**
   * What one state of a board costs, judged by the size of a start and by how many moves it has.
   */
  public static <S> long perState(Game<?, S> game) {
    return game.guard(
        () ->
            game.starts().stream()
                .findFirst()
                .map(
                    start ->
                        size(start)
                            * (3 + Math.min(MOST_MOVES, game.choices(start).moves().size())))
                .orElse(1L));
  }

  private static long size(Object value) {
    if (value instanceof String text) {
      return 1L + text.length() / 8;
    }
    Collection<?> parts =
        value instanceof Collection<?> all
            ? all
            : value instanceof Cell ? List.of() : Records.values(value);
    return Math.max(1, parts.stream().mapToLong(Work::size).sum());
  }
}
