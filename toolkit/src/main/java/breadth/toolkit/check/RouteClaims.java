package breadth.toolkit.check;

import breadth.toolkit.play.Score;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.AnswerTemplate.Match;
import breadth.toolkit.rules.AnswerTemplate.Stated;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.rules.RouteReader;
import breadth.toolkit.rules.RouteReader.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Reads an answer that has a route: the judge's words before it, its moves, and the words after.
 */
final class RouteClaims<S> {
  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final ClaimJudge<?, S> judge;
  private final RouteReader<S> reader;
  private final AnswerTemplate before;
  private final AnswerTemplate after;
  private final Spacing withMoves;
  private final Spacing withNone;

  /** Whether more lines end after a route than between its moves. */
  private final boolean endsWithLine;

  /** Whether only that tells a route's moves from the next board's. */
  private final boolean isBare;

  RouteClaims(
      Game<?, S> game, int number, OutputText text, ClaimJudge<?, S> judge, AnswerTemplate words) {
    this.game = game;
    this.number = number;
    this.text = text;
    this.judge = judge;
    reader = new RouteReader<>(game, text);
    before = words.beforeRoute();
    after = words.afterRoute();
    withMoves = Spacing.of(words.outline(number));
    withNone = Spacing.of(words.fill(number, new Score(0, 0), 0, ""));
    String separator = game.answer().separator().orElse("");
    endsWithLine = Spacing.lineFeeds(separator) < withMoves.after() || !separator.isBlank();
    isBare = endsWithLine && withNone.isWordless() && !separator.isEmpty() && separator.isBlank();
  }

  /** As {@link AnswerReader#right}. */
  List<Reading<S>> right(int from, boolean trustsLines) {
    List<Reading<S>> right = new ArrayList<>();
    for (Match opening : openings(from)) {
      int firstEnd = isBare ? lastLineEnd(opening.end()) : Integer.MAX_VALUE;
      reader.read(
          game.starts(),
          opening.end(),
          // Until a route has won, it may be found wrong with no search at all.
          step ->
              opening.stated().stream().allMatch(one -> valueOf(one, step) <= one.value())
                  && !(game.isGoal(step.state()) && !judge.allowsScore(step.score()))
                  && (right.isEmpty() || judge.allowsScore(step.score())),
          step -> {
            if (!game.isGoal(step.state()) || !mayEnd(from, step)) {
              return false;
            }
            for (Match whole : endings(opening, step)) {
              if (isTrue(whole.stated(), step) && judge.allowsRoute(step)) {
                right.add(reading(from, step, whole, firstEnd));
              }
            }
            return trustsLines
                && step.end() == firstEnd
                && !right.isEmpty()
                && right.get(right.size() - 1).layout().isUsual();
          });
    }
    return right;
  }

  /**
   * The route up to the end of its line, or else as far as it is legal. Empty if what stands here
   * is no route at all.
   *
   * @param isEmpty whether an empty line here is the whole answer
   * @param isLabel whether a later board's label begins at a place
   */
  Optional<Reading<S>> likeliest(int from, boolean isEmpty, IntPredicate isLabel) {
    List<Match> openings = openings(from);
    if (openings.isEmpty()) {
      return Optional.empty();
    }
    Match opening = openings.get(0);
    List<Step<S>> atLineEnds = new ArrayList<>();
    Step<S> last =
        reader.read(
            game.starts(),
            opening.end(),
            step -> !isEmpty,
            step -> {
              List<Match> endings = step.moves() == 0 ? List.of() : endings(opening, step);
              if (endings.isEmpty()) {
                return false;
              }
              List<Stated> stated = endings.get(0).stated();
              if (!endsLine(text.gapStart(endings.get(0).end(), from))) {
                return !stated.isEmpty() && isTrue(stated, step) && game.isGoal(step.state());
              }
              atLineEnds.add(step);
              return stated.stream().allMatch(one -> valueOf(one, step) >= one.value());
            });
    if (!game.isGoal(last.state()) && !atLineEnds.isEmpty()) {
      last = atLineEnds.get(0);
    }
    Optional<Match> whole = endings(opening, last).stream().findFirst();
    if (whole.isPresent() && (isEmpty || isOver(from, last, whole.get(), isLabel))) {
      return Optional.of(reading(from, last, whole.get(), Integer.MAX_VALUE));
    }
    Replay.Illegal illegal = reader.illegalAfter(last);
    // In place of a number, only a move that the rules know of shows that a route is meant.
    boolean isMeant =
        last.moves() > 0
            || reader.isRefusedAfter(last)
            || (game.answer().isRoute() && !illegal.isForeign());
    if (illegal.name().isEmpty() || !isMeant) {
      return Optional.empty();
    }
    Claim<S> claim = new Claim.Steps<>(new Replay<>(last.play(), Optional.of(illegal)), List.of());
    int end = text.wordStart(last.end());
    return Optional.of(
        withMoves.reading(
            text, from, isBare ? lastLineEnd(end) : text.lineEnd(end), () -> judge.judge(claim)));
  }

  /** Whether the next words are another answer's, and not a move that is illegal. */
  private boolean isOver(int from, Step<S> step, Match whole, IntPredicate isLabel) {
    int end = text.gapStart(whole.end(), from);
    if (end > step.end() || isLabel.test(text.wordStart(end))) {
      return game.answer().isRoute();
    }
    if (step.moves() == 0) {
      return end > from && text.lineFeeds(end) >= withNone.after() && !text.hasEnded(end);
    }
    boolean isSpaced =
        game.answer().separator().filter(gap -> gap.isBlank() && !gap.isEmpty()).isPresent();
    boolean seemsToGoOn =
        endsWithLine
            || reader.isRefusedAfter(step)
            || whole.stated().stream().anyMatch(one -> valueOf(one, step) < one.value());
    return !isSpaced
        || text.hasEnded(end)
        || endsLine(end)
        || game.isGoal(step.state())
        || !seemsToGoOn;
  }

  private List<Match> openings(int from) {
    return game.starts().isEmpty() ? List.of() : before.match(text, text.wordStart(from), number);
  }

  /** The ways in which the answer ends after this step, each with all the numbers that it gives. */
  private List<Match> endings(Match opening, Step<S> step) {
    return after.matchWords(text, step.end(), number).stream()
        .map(
            rest ->
                new Match(
                    rest.end(),
                    Stream.concat(opening.stated().stream(), rest.stated().stream()).toList()))
        .toList();
  }

  private boolean mayEnd(int from, Step<S> step) {
    return step.moves() > 0 || (game.answer().isRoute() && withNone.fits(text, from));
  }

  /** {@code firstEnd} is where a bare route's own line ends. */
  private Reading<S> reading(int from, Step<S> step, Match whole, int firstEnd) {
    int end = text.gapStart(whole.end(), from);
    Reading<S> reading =
        (step.moves() == 0 ? withNone : withMoves)
            .reading(
                text,
                from,
                end,
                () ->
                    judge.judge(
                        new Claim.Steps<>(
                            new Replay<>(step.play(), Optional.empty()), whole.stated())));
    boolean lacksEnd = isBare && step.moves() > 0 && !endsLine(end);
    return new Reading<>(
        reading.next(),
        reading.layout().and(new Reading.Layout(end > firstEnd, false, lacksEnd)),
        reading.boardVerdict());
  }

  private boolean endsLine(int end) {
    return text.hasEnded(end) || (endsWithLine && text.lineFeeds(end) >= withMoves.after());
  }

  private int lastLineEnd(int from) {
    int end = text.lineEnd(from);
    while (!endsLine(end)) {
      end = text.lineEnd(text.wordStart(end));
    }
    return end;
  }

  private static boolean isTrue(List<Stated> stated, Step<?> step) {
    return stated.stream().allMatch(one -> valueOf(one, step) == one.value());
  }

  private static long valueOf(Stated stated, Step<?> step) {
    return stated.slot().of(step.score(), step.moves());
  }
}
