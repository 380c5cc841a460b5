package breadth.toolkit.rules;

import breadth.toolkit.play.Move;
import breadth.toolkit.play.Play;
import breadth.toolkit.play.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a route by playing it: at each state, the text must go on with the name of one of its
 * moves. One name may begin another, and there may be several starts, so every reading is followed.
 */
public final class RouteReader<S> {
  private static final int MOST_NAMES_SHOWN = 12;
  private static final Pattern TOUCHES_ROUTE = Pattern.compile("\\{route}\\S");

  private final Game<?, S> game;
  private final OutputText text;
  private final String separator;

  /** One reading of the text up to {@code end}. */
  public static final class Step<S> {
    private final @Nullable Step<S> previous;
    private final Move<S> move;
    private final int end;
    private final int moves;
    private final Score score;

    private Step(@Nullable Step<S> previous, Move<S> move, int end) {
      this.previous = previous;
      this.move = move;
      this.end = end;
      Score own = new Score(move.cost(), move.secondCost());
      moves = previous == null ? 0 : previous.moves + 1;
      score = previous == null ? own : previous.score.plus(own);
    }

    public S state() {
      return move.next();
    }

    public int end() {
      return end;
    }

    public int moves() {
      return moves;
    }

    public Score score() {
      return score;
    }

    public Play<S> play() {
      List<Move<S>> taken = new ArrayList<>();
      Step<S> step = this;
      for (; step.previous != null; step = step.previous) {
        taken.add(step.move);
      }
      Collections.reverse(taken);
      return new Play<>(step.state(), taken);
    }
  }

  public RouteReader(Game<?, S> game, OutputText text) {
    this.game = game;
    this.text = text;
    separator = game.answer().separator().orElse("");
  }

  /**
   * The first reading that is complete, or else the best of those that get furthest.
   *
   * @param starts at least one
   * @param mayGoOn whether a reading is worth following further
   */
  public Step<S> read(
      List<S> starts, int from, Predicate<Step<S>> mayGoOn, Predicate<Step<S>> isComplete) {
    TreeMap<Integer, List<Step<S>>> pending = new TreeMap<>();
    List<Step<S>> first = new ArrayList<>();
    for (S start : starts) {
      first.add(new Step<>(null, new Move<>("", start, 0, 0), from));
    }
    pending.put(from, first);
    while (true) {
      List<Step<S>> steps = bestFirst(pending.pollFirstEntry().getValue());
      for (Step<S> step : steps) {
        if (isComplete.test(step)) {
          return step;
        }
        if (!mayGoOn.test(step)) {
          continue;
        }
        for (Move<S> move : game.choices(step.state()).moves()) {
          int end = match(step, move.name());
          if (end != OutputText.NO_MATCH) {
            pending
                .computeIfAbsent(end, unused -> new ArrayList<>())
                .add(new Step<>(step, move, end));
          }
        }
      }
      if (pending.isEmpty()) {
        return steps.get(0);
      }
    }
  }

  /** Whether the text goes on with a move that the rules refuse by name. */
  public boolean isRefusedAfter(Step<S> step) {
    return refusalAfter(step).isPresent();
  }

  /** What the text goes on with, and why that is no move. */
  public Replay.Illegal illegalAfter(Step<S> step) {
    Optional<ListedMoves.Refusal> refusal = refusalAfter(step);
    int separated = step.moves == 0 ? step.end : text.match(step.end, separator, false);
    int start = text.wordStart(separated == OutputText.NO_MATCH ? step.end : separated);
    if (refusal.isPresent()) {
      return new Replay.Illegal(
          text.between(start, match(step, refusal.get().name())),
          refusal.get().reason().get(),
          false);
    }
    String word = text.between(start, text.wordEnd(start));
    ListedMoves<S> choices = game.choices(step.state());
    List<String> names = choices.moves().stream().map(Move::name).distinct().toList();
    boolean isLetter =
        separator.isEmpty()
            && !word.isEmpty()
            && names.stream().allMatch(name -> name.length() == 1);
    String legal =
        names.isEmpty() || names.size() > MOST_NAMES_SHOWN
            ? ""
            : "; the moves there are " + String.join(", ", names);
    return new Replay.Illegal(
        isLetter ? Character.toString(word.codePointAt(0)) : word,
        "is no move from " + game.describe(step.state()) + legal,
        !choices.refusals().isEmpty());
  }

  private Optional<ListedMoves.Refusal> refusalAfter(Step<S> step) {
    return game.choices(step.state()).refusals().stream()
        .filter(refusal -> match(step, refusal.name()) != OutputText.NO_MATCH)
        .max(Comparator.comparingInt(refusal -> refusal.name().length()));
  }

  private int match(Step<S> step, String name) {
    int start = step.moves == 0 ? step.end : text.match(step.end, separator, false);
    int end = text.match(start, name, game.answer().ignoresCase());
    // The judge's next words may touch the last move, as the separator may touch any other.
    boolean splitsWord =
        !separator.isEmpty()
            && end != OutputText.NO_MATCH
            && !text.isBoundary(end)
            && Character.isLetterOrDigit(text.charAt(end))
            && !Character.isLetterOrDigit(separator.charAt(0))
            && !TOUCHES_ROUTE.matcher(game.answer().words()).find();
    return splitsWord || end <= step.end ? OutputText.NO_MATCH : end;
  }

  /**
   * One reading for each state and each value of the numbers that an answer gives: goals first,
   * then the cheapest, then the shortest.
   */
  private List<Step<S>> bestFirst(List<Step<S>> steps) {
    if (steps.size() == 1) {
      return steps;
    }
    AnswerTemplate words = AnswerTemplate.of(game.answer().words());
    List<AnswerTemplate.Slot> given =
        Stream.of(AnswerTemplate.Slot.COST, AnswerTemplate.Slot.SECOND, AnswerTemplate.Slot.MOVES)
            .filter(slot -> game.answer().isRoute() && words.count(slot) > 0)
            .toList();
    Set<List<?>> seen = new HashSet<>();
    return steps.stream()
        .sorted(
            Comparator.comparing((Step<S> step) -> !game.isGoal(step.state()))
                .thenComparing(Step::score)
                .thenComparing(Step::moves))
        .filter(
            step ->
                seen.add(
                    List.of(
                        step.state(),
                        given.stream().map(slot -> slot.of(step.score, step.moves)).toList())))
        .toList();
  }
}
