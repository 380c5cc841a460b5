package breadth.sokoban;

import breadth.sokoban.Player.Progress;
import breadth.sokoban.TextCollection.Entry;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.InvalidLevel;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import breadth.toolkit.read.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which lines of an output are about which level: those under a copy of the level, or else
 * those under its number or title. Bare answers, above any of these, follow the levels' order.
 */
final class AnswerFinder {
  private static final int ALL = Integer.MAX_VALUE;
  private static final int NONE = -1;
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)[;#\\s]*+(?:level|case|puzzle|maze)\\s*#?(\\d{1,9})(?:\\s*:(.*)|[\\s\\d/().]*)");
  private static final Pattern MARKED = Pattern.compile("(?i)\\s*(;|title\\s*:)");

  /**
   * All that an output says of a level.
   *
   * @param answers at least one
   * @param isUnderBoard whether they are under a copy of that very level, as players keep routes
   * @param remarks what else is stated of the answer, such as its counts
   */
  record Reply(List<WrittenAnswer> answers, boolean isUnderBoard, List<String> remarks) {}

  private final IntConsumer cutShort;
  private final List<String> lines;
  private final AnswerScanner routes;

  /**
   * The lines that start a drawn level, and those that are a label with the number that it gives.
   */
  private final NavigableSet<Integer> boards = new TreeSet<>();

  private final NavigableMap<Integer, Integer> labels = new TreeMap<>();

  /** Those that no level has claimed yet, by what they would be claimed with. */
  private final Map<List<String>, Deque<Entry>> copies = new HashMap<>();

  private final Map<Integer, Deque<Integer>> numbered = new HashMap<>();
  private final Map<String, Deque<Integer>> titled = new HashMap<>();

  /** By drawn level. Each is an answer too many, unless the input has that title too. */
  private final Map<Integer, String> doubtfulTitles = new TreeMap<>();

  private final int bareEnd;
  private int firstTitleKey = ALL;
  private int nextBare;
  private boolean usesTitles;

  /** How many invalid levels may have had a bare answer since the last one that was read. */
  private int invalidPassed;

  /** A level whose bare route took several lines, and the next bare answer had it taken one. */
  private int wrapped = NONE;

  private int nextIfUnwrapped;

  /**
   * {@code cutShort} is told of an earlier level whose route turns out to end with its first line.
   */
  AnswerFinder(Lines output, IntConsumer cutShort) {
    this.cutShort = cutShort;
    TextCollection text = new TextCollection(output);
    lines = text.lines();
    routes = new AnswerScanner(output, text.numbered());
    int above = -1;
    for (Entry entry : text.entries()) {
      boards.add(entry.start());
      add(copies, squares(entry.drawing()), entry);
      dropTitle(entry, above);
      above = entry.end();
    }
    for (int i = 0; i < lines.size(); i++) {
      Matcher label = LABEL.matcher(lines.get(i));
      if (label.matches()) {
        labels.put(i, Integer.valueOf(label.group(1)));
        add(numbered, Integer.valueOf(label.group(1)), i);
      }
      if (Titles.isKeyed(lines.get(i))) {
        firstTitleKey = Math.min(firstTitleKey, i);
      }
      if (isTitleLine(lines.get(i))) {
        add(titled, Titles.text(lines.get(i)), i);
      }
    }
    bareEnd = Math.min(orEnd(boards.ceiling(0)), orEnd(labels.ceilingKey(0)));
  }

  /** Levels must be asked about in the input's order. */
  Reply find(int number, Case<Warehouse> level) {
    Entry copy = copies.getOrDefault(squares(level.parsedInput()), new ArrayDeque<>()).poll();
    int label = label(number, level.title());
    if (copy != null) {
      doubtfulTitles.remove(copy.start(), level.title().orElse(""));
      // A program may print its route between the label and the level.
      boolean isLabelled =
          label != NONE
              && orEnd(boards.higher(label)) == copy.start()
              && nextLabel(label) > copy.start();
      int from = isLabelled ? claim(label, level.title()) : copy.start();
      int to = copyEnd(copy, number, level);
      return reply(
          routes.take(from, to, ALL, level), "", true, isLabelled ? remarks(from, to) : List.of());
    }
    if (labels.containsKey(label)) {
      return under(claim(label, level.title()), nextLabel(label), ALL, level);
    }
    if (label != NONE) {
      usesTitles = true;
      nextBare = claim(label, level.title());
      return bare(nextTitle(label), level);
    }
    boolean hasTitle = level.title().isPresent();
    return (usesTitles && hasTitle) || new Player(level.board()).play("") == Progress.WON
        ? reply(List.of(), "", false, List.of())
        : unlabelled(hasTitle ? Math.min(bareEnd, firstTitleKey) : bareEnd, number, level);
  }

  /**
   * The next of the bare answers. Whether an invalid level had one, and whether a route went on in
   * the next line, shows only in which line wins this level.
   */
  private Reply unlabelled(int end, int number, Case<Warehouse> level) {
    int line = routes.nextAnswer(nextBare, end);
    for (; invalidPassed > 0 && line < end && !routes.wins(line, level); invalidPassed--) {
      int next = routes.nextAnswer(line + 1, end);
      if (next == end || (invalidPassed == 1 && !routes.wins(next, level))) {
        break;
      }
      routes.drop(line);
      line = next;
    }
    invalidPassed = 0;

    if (wrapped != NONE) {
      int other = routes.nextAnswer(nextIfUnwrapped, end);
      boolean otherFits =
          other < end
              && (routes.wins(other, level)
                  || (line >= end && RouteText.isImpossible(RouteText.offered(lines.get(other)))));
      boolean isCutShort = otherFits && (line >= end || !routes.wins(line, level));
      if (isCutShort) {
        cutShort.accept(wrapped);
        routes.giveBack(other);
        nextBare = other;
      }
      nextIfUnwrapped = other + 1;
      wrapped = otherFits && !isCutShort ? wrapped : NONE;
    }
    Reply reply = bare(end, level);
    if (wrapped == NONE
        && reply.answers().get(0) instanceof WrittenAnswer.Route
        && routes.afterFirstLine() < nextBare) {
      wrapped = number;
      nextIfUnwrapped = routes.afterFirstLine();
    }
    return reply;
  }

  void passInvalid(int number, Optional<String> title) {
    Entry copy = copies.getOrDefault(List.of(), new ArrayDeque<>()).poll();
    int label = label(number, title);
    if (copy != null) {
      doubtfulTitles.remove(copy.start(), title.orElse(""));
      dropAll(copy.start(), Math.min(orEnd(boards.higher(copy.start())), nextLabel(copy.start())));
    }
    if (label != NONE) {
      int end = labels.containsKey(label) ? nextLabel(label) : nextTitle(label);
      dropAll(claim(label, title), Math.min(end, orEnd(boards.higher(label))));
    }
    invalidPassed += copy == null && label == NONE ? 1 : 0;
  }

  private void dropAll(int from, int to) {
    IntStream.range(from, to).forEach(routes::drop);
  }

  private Reply bare(int end, Case<Warehouse> level) {
    Reply reply = under(nextBare, Math.max(nextBare, end), 1, level);
    nextBare = routes.position();
    return reply;
  }

  private Reply under(int from, int to, int most, Case<Warehouse> level) {
    List<WrittenAnswer> answers = routes.take(from, to, most, level);
    String hint = answers.isEmpty() ? routes.lastNote(from, to) : "";
    return reply(answers, hint, false, most == ALL ? remarks(from, to) : List.of());
  }

  /** Only under a label is it sure which level they are about. */
  private List<String> remarks(int from, int to) {
    return lines.subList(from + 1, to).stream()
        .flatMap(line -> RouteText.remark(String.join(" ", words(line))).stream())
        .toList();
  }

  /** An answer that belongs to none of the levels asked about, if there is one. */
  Optional<String> extra() {
    return routes.untaken().or(() -> doubtfulTitles.values().stream().findFirst());
  }

  private static Reply reply(
      List<WrittenAnswer> answers, String hint, boolean isUnderBoard, List<String> remarks) {
    return new Reply(
        answers.isEmpty() ? List.of(new WrittenAnswer.Missing(hint)) : answers,
        isUnderBoard,
        remarks);
  }

  /** A title may itself be "Level 0", so whichever comes first decides between the two. */
  private int label(int number, Optional<String> title) {
    return Stream.of(numbered.get(number), title.map(Titles::text).map(titled::get).orElse(null))
        .filter(Objects::nonNull)
        .map(Deque::peek)
        .filter(Objects::nonNull)
        .filter(line -> labels.containsKey(line) || labels.isEmpty() || !boards.isEmpty())
        .min(Integer::compare)
        .orElse(NONE);
  }

  /** After the colon comes the level's title, whatever that looks like, or else an answer. */
  private int claim(int line, Optional<String> title) {
    Stream.of(numbered.get(labels.get(line)), titled.get(Titles.text(lines.get(line))))
        .filter(Objects::nonNull)
        .forEach(unclaimed -> unclaimed.remove(line));
    Matcher label = LABEL.matcher(lines.get(line));
    String rest =
        label.matches() ? Objects.requireNonNullElse(label.group(2), "") : lines.get(line);
    if (rest.isBlank() || isTitle(rest, title) || isTitle(lines.get(line), title)) {
      routes.drop(line);
    }
    return line;
  }

  private int nextLabel(int line) {
    return orEnd(labels.higherKey(line));
  }

  /** Nothing is known of the next level's title but that it begins a paragraph, or is marked. */
  private int nextTitle(int label) {
    int end = Math.min(nextLabel(label), orEnd(boards.higher(label)));
    int line = label + 1;
    while (line < end && !startsNextTitle(line)) {
      line++;
    }
    return line;
  }

  private boolean startsNextTitle(int i) {
    String line = lines.get(i);
    return isTitleLine(line)
        && !RouteText.isHeader(line)
        && (lines.get(i - 1).isEmpty() || Titles.isKeyed(line) || line.matches(";\\s*\\d+"));
  }

  /** At the next level, or at another level's label. */
  private int copyEnd(Entry copy, int number, Case<Warehouse> level) {
    int end = orEnd(boards.higher(copy.start()));
    return labels.subMap(copy.start(), end).entrySet().stream()
        .filter(label -> label.getValue() != number)
        .map(Map.Entry::getKey)
        .filter(line -> !isTitle(lines.get(line), level.title()))
        .findFirst()
        .orElse(end);
  }

  /** A title above a level may read as an answer to the level before. */
  private void dropTitle(Entry entry, int levelAbove) {
    int line = filledAbove(entry.start());
    String title = entry.drawing().title().orElse("");
    if (line >= 0
        && lines.get(line).strip().equals(title)
        && (line == 0 || lines.get(line - 1).isEmpty() || RouteText.isName(title))
        && (filledAbove(line) + 1 != levelAbove || RouteText.isName(title))
        && !LABEL.matcher(title).matches()) {
      routes.drop(line);
      if (AnswerScanner.isAnswer(title) && !RouteText.isName(RouteText.offered(title))) {
        doubtfulTitles.put(entry.start(), title);
      }
    }
  }

  private int filledAbove(int line) {
    int above = line - 1;
    while (above >= 0 && lines.get(above).isEmpty()) {
      above--;
    }
    return above;
  }

  /** A bare number is more likely a count of pushes. */
  private static boolean isTitleLine(String line) {
    String offered = RouteText.offered(line);
    return MARKED.matcher(line).lookingAt()
        || (line.chars().anyMatch(Character::isLetter)
            && (!RouteText.isRoute(offered) || RouteText.isName(offered))
            && !RouteText.isImpossible(offered)
            && !RouteText.isStopped(line));
  }

  private static boolean isTitle(String text, Optional<String> known) {
    return known
        .filter(
            title ->
                words(title).equals(words(text)) || words(title).equals(words(Titles.text(text))))
        .isPresent();
  }

  /** As {@code solve} would print them. */
  private static List<String> words(String text) {
    return Words.split(Words.printable(text), ALL);
  }

  /** Nothing, for a drawing that is no level and so no copy of one. */
  private static List<String> squares(Drawing drawing) {
    try {
      return squares(drawing.level(Lines.of("", "")).parsedInput());
    } catch (InvalidLevel invalid) {
      return List.of();
    }
  }

  /** The rows, however far they are indented. */
  private static List<String> squares(ParsedInput level) {
    return String.join("\n", ((Part.Rows) level.parts().get(0)).lines())
        .stripIndent()
        .lines()
        .toList();
  }

  private int orEnd(@Nullable Integer line) {
    return line == null ? lines.size() : line;
  }

  private static <K, V> void add(Map<K, Deque<V>> queues, K key, V value) {
    queues.computeIfAbsent(key, absent -> new ArrayDeque<>()).add(value);
  }
}
