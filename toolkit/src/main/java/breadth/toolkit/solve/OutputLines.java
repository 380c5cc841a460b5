package breadth.toolkit.solve;

import breadth.puzzle.Answer;
import breadth.search.Limit;
import breadth.search.Outcome;
import breadth.toolkit.builtin.Artwork;
import breadth.toolkit.builtin.OwnAnswers;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The judge's lines for each way that a board can end. */
public final class OutputLines {
  private OutputLines() {}

  public static List<String> of(Game<?, ?> game, int number, Outcome<? extends Optimum> outcome) {
    if (outcome instanceof Outcome.Found<? extends Optimum> found) {
      return found.value().lines(number);
    }
    if (outcome instanceof Outcome.Stopped<?> stop) {
      return framed(game, number, List.of("Stopped: " + why(stop)));
    }
    String words = impossible(game.answer()).outline(number);
    return game.puzzle() instanceof OwnAnswers
        ? framed(game, number, List.of(words))
        : lines(words);
  }

  /** For a search that stopped with a route. */
  public static List<String> of(int number, Outcome.Stopped<?> stop, Unproved<?, ?> unproved) {
    return framed(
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

  /** For a level of a collection that could not be read. */
  public static List<String> ofInvalid(Problem problem, int number, Optional<String> title) {
    List<String> answer = List.of("Invalid");
    return problem.puzzle() instanceof OwnAnswers<?, ?> own
        ? own.frame(number, title, answer)
        : answer;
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

  /** Lines of our own, among those that a board's answer has whether or not it is solved. */
  private static List<String> framed(Game<?, ?> game, int number, List<String> ours) {
    if (game.puzzle() instanceof OwnAnswers<?, ?> own) {
      return own.frame(number, game.title(), ours);
    }
    List<String> solved = lines(AnswerTemplate.of(game.answer().words()).outline(number));
    List<String> framed = new ArrayList<>(lines(impossible(game.answer()).outline(number)));
    int place = 0;
    while (place < framed.size() - 1 && solved.contains(framed.get(place))) {
      place++;
    }
    framed.remove(place);
    framed.addAll(place, ours);
    return framed;
  }

  static List<String> lines(String text) {
    return Arrays.asList(text.split("\n", -1));
  }
}
