package breadth.toolkit.check;

import breadth.toolkit.read.Words;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.solve.OutputLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one board's answer in the judge's words: those for no solution, a cost, or a route. */
final class ClaimReader<S> implements AnswerReader<S> {
  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final ClaimJudge<?, S> judge;
  private final AnswerTemplate solved;
  private final AnswerTemplate impossible;
  private final Optional<RouteClaims<S>> routes;

  /** {@code takesRoute} lets a route stand in place of a cost. */
  ClaimReader(
      Game<?, S> game, int number, OutputText text, ClaimJudge<?, S> judge, boolean takesRoute) {
    this.game = game;
    this.number = number;
    this.text = text;
    this.judge = judge;
    solved = AnswerTemplate.of(game.answer().words());
    impossible = OutputLines.impossible(game.answer());
    boolean isRoute = game.answer().isRoute();
    routes =
        isRoute || takesRoute
            ? Optional.of(
                new RouteClaims<>(
                    game, number, text, judge, isRoute ? solved : AnswerTemplate.of("{route}")))
            : Optional.empty();
  }

  @Override
  public List<Reading<S>> right(int from, boolean trustsLines) {
    List<Reading<S>> right = new ArrayList<>();
    plain(from).filter(one -> judge.allowsWords(one.words)).forEach(one -> right.add(one.reading));
    routes.ifPresent(claims -> right.addAll(claims.right(from, trustsLines)));
    return right;
  }

  /** An answer with no route in it, which ends at {@code end}. */
  private record Plain<S>(String words, int end, Reading<S> reading) {}

  private Stream<Plain<S>> plain(int from) {
    return Stream.concat(
        plain(impossible, from), game.answer().isRoute() ? Stream.empty() : plain(solved, from));
  }

  private Stream<Plain<S>> plain(AnswerTemplate template, int from) {
    int start = text.wordStart(from);
    Spacing spacing = Spacing.of(template.outline(number));
    if (!spacing.fits(text, from)) {
      return Stream.empty();
    }
    return template.matchWords(text, start, number).stream()
        .map(
            match -> {
              String words = text.between(start, match.end());
              Claim<S> claim =
                  template.equals(impossible)
                      ? new Claim.Impossible<>(words)
                      : new Claim.Numbers<>(words);
              int end = text.gapStart(match.end(), from);
              return new Plain<>(
                  words, end, spacing.reading(text, from, end, () -> judge.judge(claim)));
            });
  }

  @Override
  public Reading<S> likeliest(int from, boolean trustsLines) {
    int start = text.wordStart(from);
    Spacing spacing = Spacing.of(solved.outline(number));
    // An empty line is an answer, unless the output has one between any two answers.
    boolean isEmptyLine =
        text.lineFeeds(from) > spacing.before()
            && (trustsLines || text.lineFeeds(text.lineEnd(start)) <= spacing.after());
    boolean isEmptyRoute = isEmptyLine && game.answer().words().strip().equals("{route}");
    Optional<Plain<S>> plain =
        plain(from)
            .filter(one -> !one.words.isEmpty() || isEmptyLine)
            .reduce((one, other) -> one.words.isEmpty() || one.end >= other.end ? one : other);
    // The words for no solution may also begin the words for one.
    if (plain.isPresent()
        && (plain.get().words.isEmpty()
            || !game.answer().isRoute()
            || (!isEmptyRoute
                && !plain.get().reading.layout().sharesLine()
                && opened(start) <= text.wordStart(plain.get().end)))) {
      return plain.get().reading;
    }
    return routes
        .flatMap(claims -> claims.likeliest(from, isEmptyRoute, this::isForLaterBoard))
        .or(() -> plain.map(Plain::reading))
        .orElseGet(() -> unreadable(from));
  }

  /** Where the words before a route end, if they stand here. */
  private int opened(int start) {
    return solved.beforeRoute().match(text, start, number).stream()
        .map(AnswerTemplate.Match::end)
        .findFirst()
        .orElse(OutputText.NO_MATCH);
  }

  private Reading<S> unreadable(int from) {
    int start = text.wordStart(from);
    int opened = opened(start);
    int end = text.lineEnd(Math.max(start, opened));
    // As many lines as an answer has before its route, since any of them may be at fault.
    for (long lines = solved.beforeRoute().outline(number).strip().lines().count();
        opened == OutputText.NO_MATCH && lines > 1 && !isForLaterBoard(text.wordStart(end));
        lines--) {
      end = text.lineEnd(text.wordStart(end));
    }
    String words = text.between(start, end);
    String expected =
        expected(solved)
            + (game.answer().impossible().isPresent() ? " or " + expected(impossible) : "");
    Verdict verdict =
        text.hasEnded(game.answer().isRoute() ? Math.max(start, opened) : start)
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
            && (opened(at) != OutputText.NO_MATCH
                || !impossible.matchWords(text, at, number).isEmpty()
                || routes
                    .flatMap(claims -> claims.likeliest(at, false, any -> false))
                    .isPresent()));
  }

  @Override
  public Optional<Integer> labelPast(int from) {
    if (solved.beforeRoute().count(AnswerTemplate.Slot.CASE) == 0
        || impossible.count(AnswerTemplate.Slot.CASE) == 0
        || isForLaterBoard(text.wordStart(from))) {
      return Optional.empty();
    }
    int at = from;
    while (!text.hasEnded(at) && !isForLaterBoard(text.wordStart(at))) {
      at = nextLine(at);
    }
    return text.hasEnded(at) ? Optional.empty() : Optional.of(text.wordStart(at));
  }

  private int nextLine(int at) {
    return text.lineEnd(text.wordStart(at)) + 1;
  }

  private boolean isForLaterBoard(int at) {
    return Math.max(solved.boardAt(text, at), impossible.boardAt(text, at)) > number;
  }
}
