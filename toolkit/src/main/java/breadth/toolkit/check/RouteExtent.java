package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.override.Move;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.rules.RouteReader;
import breadth.toolkit.rules.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds where a route ends in an output. Nothing marks that but the judge's next words, and with
 * spaces between moves the next board's answer may look like more of it.
 */
final class RouteExtent<S> {
  private final Game<?, S> game;
  private final int number;
  private final OutputText text;
  private final Template rest;
  private final List<Template.Stated> before;
  private final RouteReader<S> reader;
  private final String separator;

  /** A route, and where its board's answer ends. */
  record Found<S>(Claim<S> claim, int end) {}

  /**
   * {@code rest} is the judge's words after the route, and {@code before} the numbers before it.
   */
  RouteExtent(
      Game<?, S> game, int number, OutputText text, Template rest, List<Template.Stated> before) {
    this.game = game;
    this.number = number;
    this.text = text;
    this.rest = rest;
    this.before = before;
    reader = new RouteReader<>(game, text);
    separator = game.answer().separator().orElse("");
  }

  /** Empty if what stands here is no route at all. */
  Optional<Found<S>> read(int from) {
    List<S> starts = game.starts();
    if (starts.isEmpty()) {
      return Optional.empty();
    }
    RouteReader.Step<S> last = reader.read(starts, from, this::isComplete);
    List<Template.Stated> stated = new ArrayList<>(before);
    int end = rest.matchWords(text, last.end(), number, stated);
    if (end != OutputText.NO_MATCH && (game.isGoal(last.state()) || stopsShort(last, end))) {
      return Optional.of(
          new Found<>(new Claim.Steps<>(new Replay<>(last.play(), Optional.empty()), stated), end));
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
    return Optional.of(
        new Found<>(
            new Claim.Steps<>(replay, List.of()), text.lineEnd(text.wordStart(last.end()))));
  }

  /** Whether a route that has not won just ends here, as far as can be told. */
  private boolean stopsShort(RouteReader.Step<S> step, int end) {
    boolean couldGoOn =
        end == step.end()
            && text.charAt(end) != OutputText.END
            && separator.chars().anyMatch(Character::isWhitespace);
    boolean seemsToGoOn =
        text.charAt(end) == OutputText.SPACE
            || reader.isRefusedAfter(step)
            || before.stream()
                .anyMatch(one -> one.value() > one.slot().of(step.score(), step.moves()));
    return step.moves() > 0 && !(couldGoOn && seemsToGoOn);
  }

  /**
   * Whether a route that wins here is over. Where more moves could still be right, it goes by the
   * number of moves that was given, or else by the lines.
   */
  private boolean isComplete(RouteReader.Step<S> step) {
    int end = rest.matchWords(text, step.end(), number, new ArrayList<>());
    if (end == OutputText.NO_MATCH || !game.isGoal(step.state())) {
      return false;
    }
    if (!before.stream()
        .allMatch(one -> one.value() == one.slot().of(step.score(), step.moves()))) {
      return false;
    }
    boolean mayCostMore = game.answer().kind() == Answer.Kind.ANY_ROUTE && before.isEmpty();
    boolean canGoOn =
        mayCostMore || game.choices(step.state()).moves().stream().anyMatch(Move::isFree);
    if (!canGoOn || before.stream().anyMatch(one -> one.slot() == Template.Slot.MOVES)) {
      return true;
    }
    char gap = text.charAt(text.followsGap(end) ? end - 1 : end);
    return gap == OutputText.EMPTY_LINE
        || (gap == OutputText.LINE_BREAK && step.moves() > 0 && !separator.contains("\n"));
  }
}
