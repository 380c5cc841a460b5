package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import breadth.sokoban.Player.Progress;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Takes answers out of an output's lines. A line that has been taken is empty from then on. */
final class AnswerScanner {
  /** How many steps run lengths may add to one level's routes. Plain text is bound by its file. */
  private static final int MOST_GAIN = 1_000_000;

  private static final int MOST_WRAPS = 100;

  /** A line that is shorter than this was not cut by a program that wraps text. */
  private static final int NARROWEST_WRAP = 40;

  private final Lines file;
  private final List<Row> rows;
  private final List<String> lines;
  private int at;
  private int end;
  private int afterFirstLine;
  private long gain;

  AnswerScanner(Lines file, List<Row> rows) {
    this.file = file;
    this.rows = rows;
    lines = new ArrayList<>(rows.stream().map(Row::text).toList());
    boolean reversed = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      reversed =
          RouteText.isReversed(line)
              || (reversed && RouteText.isCode(line.replaceAll("[\\[\\]]", "")));
      if (reversed) {
        drop(i);
      }
    }
  }

  void drop(int i) {
    lines.set(i, "");
  }

  /** The line after the last one that {@link #take} has looked at. */
  int position() {
    return at;
  }

  /** The line after the first one of the last route that was taken. */
  int afterFirstLine() {
    return afterFirstLine;
  }

  /** Puts back the answers that have been taken from this line on. */
  void giveBack(int from) {
    for (; at > from; at--) {
      lines.set(at - 1, rows.get(at - 1).text());
    }
  }

  /** The first line in a range that is or was an answer, or else the end of the range. */
  int nextAnswer(int from, int to) {
    int line = from;
    while (line < to && !isAnswer(rows.get(line).text())) {
      line++;
    }
    return line;
  }

  /** Whether this line by itself is a route that wins. */
  boolean wins(int line, Case<Warehouse> level) {
    String code = RouteText.code(RouteText.offered(rows.get(line).text()));
    return RouteText.isRoute(code)
        && RunLength.isSound(code)
        && RunLength.length(code) - code.length() <= MOST_GAIN
        && new Player(level.board()).play(RunLength.expand(code)) == Progress.WON;
  }

  /** The answers in a range of lines, up to so many. */
  List<WrittenAnswer> take(int from, int to, int most, Case<Warehouse> level) {
    List<WrittenAnswer> answers = new ArrayList<>();
    end = to;
    gain = 0;
    for (at = from; at < end && answers.size() < most; ) {
      takeNext(level, most > 1).ifPresent(answers::add);
    }
    return answers;
  }

  /**
   * Every route in lines that are all about one level, by the line that it starts on. One that is
   * too long to read gets a note, and spares the rest.
   */
  Map<Integer, String> takeRoutes(Case<Warehouse> level) {
    Map<Integer, String> routes = new TreeMap<>();
    end = lines.size();
    while (at < end) {
      int first = at;
      try {
        if (takeNext(level, true).orElse(null) instanceof WrittenAnswer.Route route) {
          routes.put(first, route.steps());
        }
      } catch (BadInput tooLong) {
        file.note(
            rows.get(first).line(),
            "this route was passed over, since run lengths may add at most "
                + MOST_GAIN
                + " steps");
      }
    }
    return routes;
  }

  private Optional<WrittenAnswer> takeNext(Case<Warehouse> level, boolean isOwnRange) {
    String line = lines.get(at++);
    if (!isAnswer(line)) {
      return Optional.empty();
    }
    drop(at - 1);
    boolean isTitle =
        level.title().equals(Optional.of(line.strip()))
            && RouteText.isName(line.strip())
            && !RouteText.isImpossible(line.strip());
    // A search that stopped may still give a route, which is then the answer.
    boolean hasRoute = RouteText.isStopped(line) && at < end && RouteText.isUnproved(lines.get(at));
    return isTitle || hasRoute ? Optional.empty() : answer(line, level, isOwnRange);
  }

  /** A hint for when a range holds no answer. */
  String lastNote(int from, int to) {
    return lines.subList(from, to).stream()
        .filter(line -> !line.isEmpty())
        .reduce((earlier, later) -> later)
        .map(line -> "; " + Words.quote(line.strip()) + " is not one")
        .orElse("");
  }

  /** The first answer that is left. */
  Optional<String> untaken() {
    return lines.stream()
        .filter(
            line ->
                isAnswer(line)
                    && !(RouteText.isRoute(line) && !RunLength.isSound(RouteText.code(line))))
        .map(String::strip)
        .findFirst();
  }

  static boolean isAnswer(String line) {
    String offered = RouteText.offered(line);
    return RouteText.isStopped(line)
        || RouteText.isImpossible(offered)
        || RouteText.isRoute(offered);
  }

  private Optional<WrittenAnswer> answer(String line, Case<Warehouse> level, boolean isOwnRange) {
    if (RouteText.isStopped(line)) {
      return Optional.of(new WrittenAnswer.Missing("; it says " + Words.quote(line)));
    }
    String offered = RouteText.offered(line);
    if (RouteText.isImpossible(offered)) {
      return Optional.of(new WrittenAnswer.Impossible());
    }
    Player player = new Player(level.board());
    StringBuilder route = new StringBuilder();
    Progress progress = Progress.UNFINISHED;
    int firstLength = 0;
    for (Optional<String> steps = steps(offered); steps.isPresent(); ) {
      route.append(steps.get());
      if (firstLength == 0) {
        firstLength = route.length();
        afterFirstLine = at;
      }
      progress = progress == Progress.ILLEGAL ? progress : player.play(steps.get());
      // Where nothing else parts the levels, the line under an illegal route is the next level's.
      boolean goesOn =
          progress == Progress.UNFINISHED || (progress == Progress.ILLEGAL && isOwnRange);
      steps = goesOn ? nextCode().flatMap(this::steps) : Optional.empty();
    }
    // So are the lines under an unfinished one, if they do not finish it.
    if (firstLength > 0
        && !isOwnRange
        && progress != Progress.WON
        && line.length() < NARROWEST_WRAP) {
      giveBack(afterFirstLine);
      route.setLength(firstLength);
    }
    return route.isEmpty()
        ? Optional.empty()
        : Optional.of(new WrittenAnswer.Route(route.toString()));
  }

  /** Wrapping may break a line inside a number or a group, which the next line then completes. */
  private Optional<String> steps(String first) {
    String code = RouteText.code(first);
    for (int wraps = 0; !RunLength.isSound(code); wraps++) {
      Optional<String> next = wraps < MOST_WRAPS ? nextCode() : Optional.empty();
      if (next.isEmpty()) {
        return next;
      }
      code = code.concat(RouteText.code(next.get()));
    }
    long more = RunLength.length(code) - code.length();
    if (gain + more > MOST_GAIN) {
      throw file.error(
          rows.get(at - 1).line(),
          1,
          "a longer route",
          "run lengths that add at most " + MOST_GAIN + " steps");
    }
    gain += more;
    return Optional.of(RunLength.expand(code));
  }

  private Optional<String> nextCode() {
    if (at == end || !RouteText.isCode(lines.get(at))) {
      return Optional.empty();
    }
    return Optional.of(lines.set(at++, ""));
  }
}
