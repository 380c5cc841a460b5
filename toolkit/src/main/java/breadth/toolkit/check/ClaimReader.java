package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.input.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.rules.Replay;
import breadth.toolkit.rules.RouteReader;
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

  /** After an answer that could not be read, passes over lines until one begins like an answer. */
  void findStart() {
    int at = text.wordStart(text.cursor());
    while (text.charAt(at) != OutputText.END
        && match(impossible, at, new ArrayList<>()) == NO_MATCH
        && solved.beforeRoute().match(text, at, number, new ArrayList<>()) == NO_MATCH) {
      text.moveTo(text.lineEnd(at));
      at = text.wordStart(text.cursor());
    }
  }

  Claim<S> read(boolean takesRoute) {
    int start = text.wordStart(text.cursor());
    int end = match(impossible, start, new ArrayList<>());
    // Where the words for no solution are a number, or begin an answer, that answer comes first.
    List<Template.Stated> stated = new ArrayList<>();
    int opened = solved.beforeRoute().match(text, start, number, stated);
    // A board that starts solved may be answered with no word at all, so any that follow are the
    // next's.
    boolean mayBeSilent =
        game.answer().isRoute()
            && opened == start
            && solved.afterRoute().outline(number).isBlank()
            && game.starts().stream().anyMatch(game::isGoal);
    if (end != NO_MATCH
        && !mayBeSilent
        && (opened <= end || (!game.answer().isRoute() && !text.isBoundary(opened)))) {
      return take(end, new Claim.Impossible<>(text.between(start, end)));
    }
    if (!game.answer().isRoute() && text.isBoundary(opened)) {
      return take(opened, new Claim.Numbers<>(text.between(start, opened), stated));
    }
    Optional<Claim<S>> route = Optional.empty();
    if (game.answer().isRoute() ? opened != NO_MATCH : takesRoute) {
      route =
          game.answer().isRoute()
              ? route(opened, solved.afterRoute(), stated)
              : route(start, Template.of(""), List.of());
    }
    return route.orElseGet(() -> unreadable(start, opened));
  }

  /** Empty if what stands here is no route at all. */
  private Optional<Claim<S>> route(int from, Template rest, List<Template.Stated> before) {
    List<S> starts = game.starts();
    if (starts.isEmpty()) {
      return Optional.empty();
    }
    RouteReader<S> reader = new RouteReader<>(game, text);
    RouteReader.Step<S> last = reader.read(starts, from, step -> isComplete(step, rest, before));
    List<Template.Stated> stated = new ArrayList<>(before);
    int end = match(rest, last.end(), stated);
    boolean wins = game.isGoal(last.state());
    boolean hasEnded =
        end != NO_MATCH
            && (wins
                || (text.charAt(end) == OutputText.END
                    || (last.moves() > 0 && !goesOn(last, end, reader, before))));
    if (hasEnded) {
      return wins || last.moves() > 0
          ? Optional.of(
              take(end, new Claim.Steps<>(new Replay<>(last.play(), Optional.empty()), stated)))
          : Optional.empty();
    }
    Replay.Illegal illegal = reader.illegalAfter(last);
    if (illegal.name().isEmpty()
        || (last.moves() == 0
            && (illegal.isForeign()
                || !(game.answer().isRoute() || reader.isRefusedAfter(last))))) {
      return Optional.empty();
    }
    return Optional.of(
        take(
            text.lineEnd(text.wordStart(last.end())),
            new Claim.Steps<>(new Replay<>(last.play(), Optional.of(illegal)), List.of())));
  }

  /** Whether more of a route that has not won follows, as far as can be told. */
  private boolean goesOn(
      RouteReader.Step<S> step, int end, RouteReader<S> reader, List<Template.Stated> stated) {
    boolean isShort =
        stated.stream().anyMatch(one -> one.value() > one.slot().of(step.score(), step.moves()));
    return end == step.end()
        && isSpaced()
        && (isShort || text.charAt(end) == OutputText.SPACE || reader.isRefusedAfter(step));
  }

  /**
   * Whether a route ends here, though the next board's answer could be read as more of it. A best
   * route is over once it wins. Any other goes by the numbers given with it, or by its lines.
   */
  private boolean isComplete(
      RouteReader.Step<S> step, Template rest, List<Template.Stated> stated) {
    int end = match(rest, step.end(), new ArrayList<>());
    if (end == NO_MATCH || !game.isGoal(step.state())) {
      return false;
    }
    if (!stated.isEmpty()) {
      return (step.moves() == 0 || text.charAt(end) != OutputText.SPACE)
          && stated.stream()
              .allMatch(one -> one.value() == one.slot().of(step.score(), step.moves()));
    }
    char gap = text.charAt(text.followsGap(end) ? end - 1 : end);
    boolean takesLines = step.moves() == 0 || game.answer().separator().orElse("").contains("\n");
    boolean isBest = game.answer().kind() != Answer.Kind.ANY_ROUTE;
    return gap == OutputText.EMPTY_LINE
        || (step.moves() == 0 && isBest)
        || (gap == OutputText.LINE_BREAK && (isBest || !takesLines));
  }

  private boolean isSpaced() {
    return game.answer().separator().orElse("").chars().anyMatch(Character::isWhitespace);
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
        end,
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

  /** Where a template ends, if it stands here and ends with a whole word. */
  private int match(Template template, int from, List<Template.Stated> stated) {
    int end = template.match(text, from, number, stated);
    return text.isBoundary(end) ? end : NO_MATCH;
  }

  /** The gap before the next answer is left to it, since an empty line there may be its route. */
  private Claim<S> take(int end, Claim<S> claim) {
    text.moveTo(end > text.cursor() && text.followsGap(end) ? end - 1 : end);
    return claim;
  }
}
