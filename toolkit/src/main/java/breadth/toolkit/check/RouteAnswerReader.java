package breadth.toolkit.check;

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

/**
 * Reads an answer that has a route: the judge's words before it, its moves, and the words after.
 */
final class RouteAnswerReader<S> {
  private static final int NO_LINE_END = Integer.MAX_VALUE;

  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final AnswerJudge<?, S> judge;
  private final Wording wording;
  private final RouteReader<S> reader;

  RouteAnswerReader(
      Game<?, S> game, int number, OutputText text, AnswerJudge<?, S> judge, Wording wording) {
    this.game = game;
    this.number = number;
    this.text = text;
    this.judge = judge;
    this.wording = wording;
    reader = new RouteReader<>(game, text);
  }

  /** Adds the readings that {@link AnswerReader#right} asks for. */
  void addRight(int from, boolean stopsAtLineEnd, List<Reading<S>> right) {
    int before = right.size();
    for (Match opening : openings(from)) {
      int lineEnd = wording.isBare ? lastLineEnd(opening.end()) : NO_LINE_END;
      reader.read(
          game.starts(),
          opening.end(),
          // The board is not solved until a route has won, since an illegal one needs no search.
          step ->
              fitsWithin(opening.stated(), step)
                  && ((right.size() == before && !game.isGoal(step.state()))
                      || judge.allowsScore(step.score())),
          step -> {
            if (!game.isGoal(step.state()) || !mayEnd(from, step)) {
              return false;
            }
            for (Match whole : endings(opening, step)) {
              if (isTrue(whole.stated(), step) && judge.allowsRoute(step)) {
                right.add(reading(from, step, whole, lineEnd));
              }
            }
            return stopsAtLineEnd
                && step.end() == lineEnd
                && right.size() > before
                && right.get(right.size() - 1).breaks().isUsual();
          });
    }
  }

  /**
   * Reads the route to the end of its line, or else as far as it is legal. Gives nothing if what
   * stands here is no route at all.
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
      return Optional.of(reading(from, last, whole.get(), NO_LINE_END));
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
    Replay<S> replay = new Replay<>(last.play(), Optional.of(illegal));
    int at = text.wordStart(last.end());
    int end = wording.isBare ? lastLineEnd(at) : text.lineEnd(at);
    return Optional.of(
        wording.routeSpacing.reading(text, from, end, () -> judge.route(replay, List.of())));
  }

  /** Whether the next words are another answer's, and not a move that is illegal. */
  private boolean isOver(int from, Step<S> step, Match whole, IntPredicate isLabel) {
    int end = text.gapStart(whole.end(), from);
    if (end > step.end() || isLabel.test(text.wordStart(end))) {
      return game.answer().isRoute();
    }
    if (step.moves() == 0) {
      return end > from
          && text.lineFeeds(end) >= wording.emptyRouteSpacing.after()
          && !text.hasEnded(end);
    }
    boolean seemsToGoOn =
        wording.endsWithLine
            || reader.isRefusedAfter(step)
            || whole.stated().stream().anyMatch(one -> valueOf(one, step) < one.value());
    return !wording.hasSpacedMoves
        || text.hasEnded(end)
        || endsLine(end)
        || game.isGoal(step.state())
        || !seemsToGoOn;
  }

  /** The ways in which the words before the route stand here. */
  private List<Match> openings(int from) {
    return game.starts().isEmpty()
        ? List.of()
        : wording.beforeRoute.match(text, Match.at(text.wordStart(from)), number);
  }

  /** The ways in which the answer ends after this step, each with all the numbers that it gives. */
  private List<Match> endings(Match opening, Step<S> step) {
    return wording.afterRoute.matchWords(text, new Match(step.end(), opening.stated()), number);
  }

  private boolean mayEnd(int from, Step<S> step) {
    return step.moves() > 0
        || (game.answer().isRoute() && wording.emptyRouteSpacing.fits(text, from));
  }

  /** {@code lineEnd} is where a bare route should end. */
  private Reading<S> reading(int from, Step<S> step, Match whole, int lineEnd) {
    int end = text.gapStart(whole.end(), from);
    Spacing spacing = step.moves() == 0 ? wording.emptyRouteSpacing : wording.routeSpacing;
    Reading<S> reading =
        spacing.reading(
            text,
            from,
            end,
            () -> judge.route(new Replay<>(step.play(), Optional.empty()), whole.stated()));
    boolean lacksLineEnd = wording.isBare && step.moves() > 0 && !endsLine(end);
    LineBreaks breaks = reading.breaks().and(new LineBreaks(end > lineEnd, false, lacksLineEnd));
    return new Reading<>(reading.next(), breaks, reading.verdict());
  }

  private boolean endsLine(int end) {
    return text.hasEnded(end)
        || (wording.endsWithLine && text.lineFeeds(end) >= wording.routeSpacing.after());
  }

  /** Where the lines of this answer end. That is several lines on if each move has its own. */
  private int lastLineEnd(int from) {
    int end = text.lineEnd(from);
    while (!endsLine(end)) {
      end = text.lineEnd(text.wordStart(end));
    }
    return end;
  }

  /** Whether the route is still no longer than the output says. */
  private static boolean fitsWithin(List<Stated> stated, Step<?> step) {
    for (Stated one : stated) {
      if (valueOf(one, step) > one.value()) {
        return false;
      }
    }
    return true;
  }

  private static boolean isTrue(List<Stated> stated, Step<?> step) {
    for (Stated one : stated) {
      if (valueOf(one, step) != one.value()) {
        return false;
      }
    }
    return true;
  }

  private static long valueOf(Stated stated, Step<?> step) {
    return stated.slot().of(step.score(), step.moves());
  }
}
