package breadth.puzzle;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a judge asks about a board, and in what words, such as {@code
 * Answer.bestRoute().saying("YES\n{cost}\n{route}").orElse("NO")}. Immutable.
 */
public final class Answer {
  /** What is asked. */
  public enum Kind {
    COST,
    BEST_ROUTE,
    FIRST_ROUTE,
    ANY_ROUTE,
    GREATEST,
    DISTANCES
  }

  private final Kind kind;
  private String words;
  private @Nullable String impossible;
  private @Nullable String separator;
  private long mostCost = Long.MAX_VALUE;
  private List<String> units = List.of();
  private @Nullable List<Cell> targets;
  private @Nullable List<?> listed;
  private boolean takesRoute;
  private boolean ignoresCase;

  private Answer(Kind kind, String words) {
    this.kind = kind;
    this.words = words;
  }

  /** The least cost of a goal. */
  public static Answer cost() {
    return new Answer(Kind.COST, "{cost}");
  }

  /** A route to a goal at the least cost. Any such route is right. */
  public static Answer bestRoute() {
    return new Answer(Kind.BEST_ROUTE, "{route}");
  }

  /**
   * The best route that is first in dictionary order, with moves in the order that the puzzle lists
   * them. No other is right.
   */
  public static Answer firstRoute() {
    return new Answer(Kind.FIRST_ROUTE, "{route}");
  }

  /** A route to a goal. Any legal one is right, though {@code solve} gives a best one. */
  public static Answer anyRoute() {
    return new Answer(Kind.ANY_ROUTE, "{route}");
  }

  /** The greatest distance from the starts of any state that they reach. */
  public static Answer greatest() {
    return new Answer(Kind.GREATEST, "{cost}");
  }

  /** The greatest distance of any of these cells. There is no answer unless all are reached. */
  public static Answer greatestTo(List<Cell> cells) {
    Answer answer = greatest();
    answer.targets = cells;
    return answer;
  }

  /** Every cell's distance from the starts, a line for each row of the grid. */
  public static Answer distances() {
    return new Answer(Kind.DISTANCES, "");
  }

  /** The distance from the starts of each of these states, such as a graph's nodes, on one line. */
  public static Answer distancesTo(List<?> states) {
    Answer answer = distances();
    answer.listed = states;
    return answer;
  }

  /**
   * The judge's words for a solved board. In them {@code {case}} is the board's number, {@code
   * {cost}} and {@code {second}} are the costs, {@code {route}} is the moves' names and {@code
   * {moves}} how many they are. A number may be shifted: {@code {cost+1}}.
   */
  public Answer saying(String words) {
    Answer changed = copy();
    changed.words = words;
    return changed;
  }

  /**
   * The judge's words for a board with no solution; for {@link #distances}, for a cell that is not
   * reached. Leaving them out promises that there is no such board.
   */
  public Answer orElse(String words) {
    Answer changed = copy();
    changed.impossible = words;
    return changed;
  }

  /** What goes between a route's moves, or the numbers of {@link #distancesTo}. */
  public Answer separatedBy(String separator) {
    Answer changed = copy();
    changed.separator = separator;
    return changed;
  }

  /** A route that costs more than this is no solution. */
  public Answer within(long cost) {
    Answer changed = copy();
    changed.mostCost = cost;
    return changed;
  }

  /** What the cost counts, such as "turn". It names the cost in JSON, verdicts and pictures. */
  public Answer counting(String unit) {
    Answer changed = copy();
    changed.units = List.of(unit);
    return changed;
  }

  /** The same for two costs, such as "push" and "move". */
  public Answer counting(String unit, String secondUnit) {
    Answer changed = copy();
    changed.units = List.of(unit, secondUnit);
    return changed;
  }

  /** Lets a player, though not a judge's contestant, give a route in place of its cost. */
  public Answer orRoute() {
    Answer changed = copy();
    changed.takesRoute = true;
    return changed;
  }

  /** Reads a route's capitals and small letters alike. */
  public Answer inEitherCase() {
    Answer changed = copy();
    changed.ignoresCase = true;
    return changed;
  }

  public Kind kind() {
    return kind;
  }

  public String words() {
    return words;
  }

  public Optional<String> impossible() {
    return Optional.ofNullable(impossible);
  }

  public Optional<String> separator() {
    return Optional.ofNullable(separator);
  }

  public long mostCost() {
    return mostCost;
  }

  public List<String> units() {
    return units;
  }

  public Optional<List<Cell>> targets() {
    return Optional.ofNullable(targets);
  }

  /** The states of {@link #distancesTo}. */
  public Optional<List<?>> listed() {
    return Optional.ofNullable(listed);
  }

  public boolean takesRoute() {
    return takesRoute;
  }

  public boolean ignoresCase() {
    return ignoresCase;
  }

  public boolean isRoute() {
    return kind == Kind.BEST_ROUTE || kind == Kind.FIRST_ROUTE || kind == Kind.ANY_ROUTE;
  }

  /** Whether it is about reaching a goal, and not about distances. */
  public boolean needsGoal() {
    return kind == Kind.COST || isRoute();
  }

  /** Whether it comes from every cell's distance, and not from one route. */
  public boolean needsTable() {
    return (kind == Kind.DISTANCES && listed == null) || targets != null;
  }

  private Answer copy() {
    Answer copy = new Answer(kind, words);
    copy.impossible = impossible;
    copy.separator = separator;
    copy.mostCost = mostCost;
    copy.units = units;
    copy.targets = targets;
    copy.listed = listed;
    copy.takesRoute = takesRoute;
    copy.ignoresCase = ignoresCase;
    return copy;
  }
}
