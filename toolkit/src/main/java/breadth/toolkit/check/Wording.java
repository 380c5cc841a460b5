package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.toolkit.play.Score;
import breadth.toolkit.rules.AnswerTemplate;
import breadth.toolkit.rules.AnswerTemplate.Slot;
import breadth.toolkit.solve.OutputLines;

/** The output format of an {@link Answer}, taken apart once for all the boards that share it. */
final class Wording {
  final AnswerTemplate solved;
  final AnswerTemplate impossible;
  final AnswerTemplate beforeRoute;
  final AnswerTemplate afterRoute;
  final Spacing solvedSpacing;
  final Spacing impossibleSpacing;
  final Spacing routeSpacing;
  final Spacing emptyRouteSpacing;

  /** Whether there is white space, and nothing else, between the moves of a route. */
  final boolean hasSpacedMoves;

  /** Whether the line breaks after a route differ from the text between its moves. */
  final boolean endsWithLine;

  /** Whether an answer is only moves and spaces, so that only a line break shows its end. */
  final boolean isBare;

  /** Whether every answer begins with words that give its board's number. */
  final boolean hasLabels;

  private final Answer answer;

  Wording(Answer answer) {
    this.answer = answer;
    solved = AnswerTemplate.of(answer.words());
    impossible = OutputLines.impossible(answer);
    // A route that is given in place of a cost has no words around it.
    AnswerTemplate route = answer.isRoute() ? solved : AnswerTemplate.of("{route}");
    beforeRoute = route.beforeRoute();
    afterRoute = route.afterRoute();
    solvedSpacing = Spacing.of(solved.outline(1));
    impossibleSpacing = Spacing.of(impossible.outline(1));
    routeSpacing = Spacing.of(route.outline(1));
    emptyRouteSpacing = Spacing.of(route.fill(1, new Score(0, 0), 0, ""));
    String separator = answer.separator().orElse("");
    hasSpacedMoves = separator.isBlank() && !separator.isEmpty();
    endsWithLine = Spacing.lineFeeds(separator) < routeSpacing.after() || !separator.isBlank();
    isBare = endsWithLine && emptyRouteSpacing.isWordless() && hasSpacedMoves;
    hasLabels = solved.beforeRoute().count(Slot.CASE) > 0 && impossible.count(Slot.CASE) > 0;
  }

  boolean isFor(Answer other) {
    return answer.words().equals(other.words())
        && answer.impossible().equals(other.impossible())
        && answer.separator().equals(other.separator());
  }

  /** Whether nothing in an output shows where one route ends and the next begins. */
  boolean runsRoutesTogether() {
    return !endsWithLine && emptyRouteSpacing.isWordless() && routeSpacing.before() == 0;
  }
}
