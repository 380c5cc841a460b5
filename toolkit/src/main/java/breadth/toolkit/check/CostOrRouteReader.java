package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.AnswerTemplate.Match;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one board's answer in the judge's words: those for no solution, a cost, or a route. */
final class CostOrRouteReader<S> implements AnswerReader<S> {
  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final AnswerJudge<?, S> judge;
  private final Wording wording;
  private final @Nullable RouteAnswerReader<S> routes;

  /** An answer with no route in it, whose last word ends at {@code end}. */
  private record Phrase<S>(String words, int end, Reading<S> reading) {}

  CostOrRouteReader(
      Game<?, S> game, int number, OutputText text, Wording wording, Strictness strictness) {
    this.game = game;
    this.number = number;
    this.text = text;
    this.wording = wording;
    judge = new AnswerJudge<>(game, number, strictness, new Incumbent());
    Answer answer = game.answer();
    boolean takesRoute = answer.isRoute() || (answer.takesRoute() && strictness.routesForNumbers());
    routes = takesRoute ? new RouteAnswerReader<>(game, number, text, judge, wording) : null;
  }

  @Override
  public List<Reading<S>> right(int from, boolean stopsAtLineEnd) {
    List<Reading<S>> right = new ArrayList<>();
    for (Phrase<S> phrase : phrases(from)) {
      if (judge.allowsWords(phrase.words)) {
        right.add(phrase.reading);
      }
    }
    if (routes != null) {
      routes.addRight(from, stopsAtLineEnd, right);
    }
    return right;
  }

  private List<Phrase<S>> phrases(int from) {
    List<Phrase<S>> phrases = new ArrayList<>();
    addPhrases(from, false, phrases);
    if (!game.answer().isRoute()) {
      addPhrases(from, true, phrases);
    }
    return phrases;
  }

  private void addPhrases(int from, boolean isSolved, List<Phrase<S>> phrases) {
    Spacing spacing = isSolved ? wording.solvedSpacing : wording.impossibleSpacing;
    if (!spacing.fits(text, from)) {
      return;
    }
    int start = text.wordStart(from);
    AnswerTemplate template = isSolved ? wording.solved : wording.impossible;
    for (Match match : template.matchWords(text, Match.at(start), number)) {
      String words = text.between(start, match.end());
      int end = text.gapStart(match.end(), from);
      Reading<S> reading =
          spacing.reading(
              text, from, end, () -> isSolved ? judge.cost(words) : judge.noSolution(words));
      phrases.add(new Phrase<>(words, end, reading));
    }
  }

  @Override
  public Reading<S> likeliest(int from, boolean hasOwnLines) {
    int start = text.wordStart(from);
    Spacing spacing = wording.solvedSpacing;
    // An empty line is an answer, unless the output has one between any two answers.
    boolean isEmptyLine =
        text.lineFeeds(from) > spacing.before()
            && (hasOwnLines || text.lineFeeds(text.lineEnd(start)) <= spacing.after());
    boolean isEmptyRoute = isEmptyLine && game.answer().words().strip().equals("{route}");
    Optional<Phrase<S>> longest =
        phrases(from).stream()
            .filter(one -> !one.words.isEmpty() || isEmptyLine)
            .reduce((one, other) -> one.words.isEmpty() || one.end >= other.end ? one : other);
    return longest
        .filter(phrase -> !mayBeginRoute(phrase, start, isEmptyRoute))
        .map(Phrase::reading)
        .or(() -> likeliestRoute(from, isEmptyRoute))
        .or(() -> longest.map(Phrase::reading))
        .orElseGet(() -> unreadable(from));
  }

  /** The words for no solution, such as "0", may also be the first words of a solution. */
  private boolean mayBeginRoute(Phrase<S> phrase, int start, boolean isEmptyRoute) {
    return game.answer().isRoute()
        && !phrase.words.isEmpty()
        && (isEmptyRoute
            || phrase.reading.breaks().sharesLine()
            || routeStart(start) > text.wordStart(phrase.end));
  }

  private Optional<Reading<S>> likeliestRoute(int from, boolean isEmpty) {
    return routes == null
        ? Optional.empty()
        : routes.likeliest(from, isEmpty, this::isForLaterBoard);
  }

  /** Where the words before a route end, if they stand here. */
  private int routeStart(int start) {
    List<Match> matches = wording.solved.beforeRoute().match(text, Match.at(start), number);
    return matches.isEmpty() ? OutputText.NO_MATCH : matches.get(0).end();
  }

  private Reading<S> unreadable(int from) {
    int start = text.wordStart(from);
    int routeStart = routeStart(start);
    int end = text.lineEnd(Math.max(start, routeStart));
    // As many lines as an answer has before its route, since any of them may be at fault.
    for (long lines = wording.solved.beforeRoute().outline(number).strip().lines().count();
        routeStart == OutputText.NO_MATCH && lines > 1 && !isForLaterBoard(text.wordStart(end));
        lines--) {
      end = text.lineEnd(text.wordStart(end));
    }
    String words = text.between(start, end);
    String expected =
        expected(wording.solved)
            + (game.answer().impossible().isPresent() ? " or " + expected(wording.impossible) : "");
    Verdict verdict =
        text.hasEnded(game.answer().isRoute() ? Math.max(start, routeStart) : start)
            ? Verdict.missing()
            : new Verdict(
                Verdict.Kind.MALFORMED,
                "the output is " + Verdict.quote(words) + ", expected " + expected,
                words);
    return Spacing.of("N")
        .reading(text, from, isForLaterBoard(start) ? from : end, () -> BoardVerdict.of(verdict));
  }

  private String expected(AnswerTemplate template) {
    String outline = template.outline(number).strip();
    return switch (outline) {
      case "" -> "an empty line";
      case "N" -> "a number";
      case "ROUTE" -> "a route";
      default -> "'" + Words.printable(outline.replace('\n', ' ')) + "'";
    };
  }

  /**
   * Passes over lines until one begins like this board's answer. If none does, an answer that is
   * labelled for a later board is left for that one.
   */
  @Override
  public int findStart(int from) {
    Optional<Integer> later = Optional.empty();
    int at = from;
    for (; !isStart(text.wordStart(at)); at = nextLine(at)) {
      later = later.isEmpty() && isForLaterBoard(text.wordStart(at)) ? Optional.of(at) : later;
    }
    return text.hasEnded(at) ? later.orElse(at) : at;
  }

  private boolean isStart(int at) {
    return text.hasEnded(at)
        || (!isForLaterBoard(at)
            && (routeStart(at) != OutputText.NO_MATCH
                || !wording.impossible.matchWords(text, Match.at(at), number).isEmpty()
                || likeliestRoute(at, false).isPresent()));
  }

  @Override
  public Optional<Integer> labelAfterExtraWords(int from) {
    if (!wording.hasLabels || isForLaterBoard(text.wordStart(from))) {
      return Optional.empty();
    }
    int at = from;
    while (!text.hasEnded(at) && !isForLaterBoard(text.wordStart(at))) {
      at = nextLine(at);
    }
    return text.hasEnded(at) ? Optional.empty() : Optional.of(text.wordStart(at));
  }

  @Override
  public int pastLine(int at) {
    int end = text.lineEnd(at);
    return end + Math.min(text.lineFeeds(end), wording.solvedSpacing.after());
  }

  private int nextLine(int at) {
    return text.lineEnd(text.wordStart(at)) + 1;
  }

  private boolean isForLaterBoard(int at) {
    return wording.solved.boardAt(text, at) > number
        || wording.impossible.boardAt(text, at) > number;
  }
}
