package breadth.toolkit.check;

import breadth.puzzle.input.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Template;
import breadth.toolkit.solve.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one board's answer in the judge's words, and leaves the output at the next board's. */
final class ClaimReader<S> {
  private static final int NO_MATCH = OutputText.NO_MATCH;

  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final Template solved;
  private final Template impossible;

  ClaimReader(Game<?, S> game, int number, OutputText text) {
    this.game = game;
    this.number = number;
    this.text = text;
    solved = Template.of(game.answer().words());
    impossible = Wording.impossible(game.answer());
  }

  /**
   * After an answer that could not be read, passes over lines until one begins like this board's
   * answer. If none does, an answer that is labelled for a later board is left for that one.
   */
  void findStart(boolean takesRoute) {
    int later = NO_MATCH;
    int at = text.cursor();
    for (; !isStart(text.wordStart(at), takesRoute); at = text.lineEnd(text.wordStart(at))) {
      later = later == NO_MATCH && isForLaterBoard(text.wordStart(at)) ? at : later;
    }
    text.moveTo(
        later != NO_MATCH && text.charAt(text.wordStart(at)) == OutputText.END ? later : at);
  }

  private boolean isStart(int at, boolean takesRoute) {
    return text.charAt(at) == OutputText.END
        || (takesRoute && !game.answer().isRoute() && routeForCost(at).isPresent())
        || (!isForLaterBoard(at)
            && (impossibleEnd(at) != NO_MATCH
                || solved.beforeRoute().match(text, at, number, new ArrayList<>()) != NO_MATCH));
  }

  private boolean isForLaterBoard(int at) {
    return Math.max(solved.boardAt(text, at), impossible.boardAt(text, at)) > number;
  }

  /** {@code takesRoute} lets a route stand in place of a cost. */
  Claim<S> read(boolean takesRoute) {
    int start = text.wordStart(text.cursor());
    List<Template.Stated> stated = new ArrayList<>();
    int opened = solved.beforeRoute().match(text, start, number, stated);
    boolean isRoute = game.answer().isRoute();
    boolean isNumbers = !isRoute && text.isBoundary(opened);

    // The words for no solution may also begin the words for one, so the longer match wins.
    int end = impossibleEnd(start);
    boolean isOutmatched = opened > end && (isRoute || isNumbers);
    if (end != NO_MATCH && !isOutmatched && !mayBeSilent()) {
      return take(end, new Claim.Impossible<>(text.between(start, end)));
    }
    if (isNumbers) {
      return take(opened, new Claim.Numbers<>(text.between(start, opened)));
    }
    Optional<RouteExtent.Found<S>> route = Optional.empty();
    if (isRoute && opened != NO_MATCH) {
      route = new RouteExtent<>(game, number, text, solved.afterRoute(), stated).read(opened);
    } else if (!isRoute && takesRoute) {
      route = routeForCost(start);
    }
    return route.isPresent()
        ? take(route.get().end(), route.get().claim())
        : unreadable(start, opened);
  }

  private Optional<RouteExtent.Found<S>> routeForCost(int at) {
    return new RouteExtent<>(game, number, text, Template.of(""), List.of()).read(at);
  }

  /** Whether the right answer is no word at all, so that any which follow are the next board's. */
  private boolean mayBeSilent() {
    return game.answer().words().strip().equals("{route}")
        && game.starts().stream().anyMatch(game::isGoal);
  }

  private Claim<S> unreadable(int start, int opened) {
    boolean hasEnded =
        text.charAt(start) == OutputText.END
            || (game.answer().isRoute()
                && opened != NO_MATCH
                && text.charAt(opened) == OutputText.END);
    int end = text.lineEnd(Math.max(start, opened));
    // As many lines as an answer has before its route, since any of them may be at fault.
    for (long lines = solved.beforeRoute().outline(number).strip().lines().count();
        opened == NO_MATCH && lines > 1;
        lines--) {
      end = text.lineEnd(text.wordStart(end));
    }
    String words = text.between(start, end);
    if (hasEnded) {
      return take(end, new Claim.Faulty<>(Verdict.missing()));
    }
    String expected =
        expected(solved)
            + (game.answer().impossible().isPresent() ? " or " + expected(impossible) : "");
    return take(
        isForLaterBoard(start) ? start : end,
        new Claim.Faulty<>(
            new Verdict(
                Verdict.Kind.MALFORMED,
                "the output is " + Verdict.quote(words) + ", expected " + expected,
                words)));
  }

  private String expected(Template template) {
    String outline = template.outline(number).strip();
    return switch (outline) {
      case "N" -> "a number";
      case "ROUTE" -> "a route";
      default -> "'" + Words.printable(outline.replace('\n', ' ')) + "'";
    };
  }

  private int impossibleEnd(int from) {
    return impossible.matchWords(text, from, number, new ArrayList<>());
  }

  /** The gap before the next answer is left to it, since an empty line there may be its route. */
  private Claim<S> take(int end, Claim<S> claim) {
    text.moveTo(end > text.cursor() && text.followsGap(end) ? end - 1 : end);
    return claim;
  }
}
