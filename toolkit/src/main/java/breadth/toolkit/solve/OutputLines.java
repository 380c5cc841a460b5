package breadth.toolkit.solve;

import breadth.puzzle.Answer;
import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.toolkit.builtin.Artwork;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The output's lines for each way that a board can end. */
public final class OutputLines {
  private OutputLines() {}

  public static List<String> of(Game<?, ?> game, int number, Outcome<? extends Optimum> outcome) {
    if (outcome instanceof Outcome.Found<? extends Optimum> found) {
      return found.value().lines(number);
    }
    OutputWriter writer = OutputWriter.of(game.puzzle());
    if (outcome instanceof Outcome.Stopped<?> stop) {
      return writer.stopped(game, number, List.of("Stopped: " + why(stop)));
    }
    return writer.impossible(game, number);
  }

  /** For a search that stopped with a route. */
  public static List<String> of(int number, Outcome.Stopped<?> stop, Unproved<?, ?> unproved) {
    return OutputWriter.of(unproved.game().puzzle())
        .stopped(
            unproved.game(),
            number,
            List.of("Stopped: " + why(stop), unproved.summary(), unproved.best().route()));
  }

  /** A sentence on why a board has no solution, if the puzzle has one. */
  public static <B, S> Optional<String> whyImpossible(Game<B, S> game) {
    return game.puzzle() instanceof Artwork<B, S> artwork
        ? game.guard(() -> artwork.whyImpossible(game.board()))
        : Optional.empty();
  }

  /** A judge that promises a solution has no words for its lack, so these are ours. */
  public static AnswerTemplate impossible(Answer answer) {
    return AnswerTemplate.of(answer.impossible().orElse("Impossible"));
  }

  public static String why(Outcome.Stopped<?> stop) {
    String cause = stop.limit() == Limit.CANCELLED ? "" : " limit reached";
    return limit(stop.limit()) + cause + "; lower bound " + stop.lowerBound();
  }

  public static String limit(Limit limit) {
    return limit.name().toLowerCase(Locale.ROOT);
  }

  static List<String> lines(String text) {
    return Arrays.asList(text.split("\n", -1));
  }
}
