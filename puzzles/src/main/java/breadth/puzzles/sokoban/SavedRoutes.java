package breadth.puzzles.sokoban;

import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds one level's routes among whatever people save with them: titles, counts, even the levels.
 */
final class SavedRoutes {
  static final String IMPOSSIBLE = "Impossible";

  /** An answer that says the solver gave none. */
  static final String NONE = "Stopped";

  private static final int LONGEST = 10_000_000;
  private static final int MOST_WRAPS = 100;
  private static final Pattern CODE = Pattern.compile("(?i)[lurd\\d()]+");
  private static final Pattern STEP = Pattern.compile("(?i)[lurd]");
  private static final Pattern COUNTS = Pattern.compile("\\s\\(?\\d{1,9}/\\d{1,9}\\)?\\s*$");
  private static final Pattern NOTE = Pattern.compile("(?i)\\s*(;|(title|author|comment|id)\\s*:)");
  private static final Pattern ROW = Pattern.compile("[-_ \t\\d]*+#");
  private static final Pattern NO_WAY =
      Pattern.compile("(?i)(impossible|unsolvable|no solution)\\.?");

  private final Lines lines;
  private final Optional<String> title;
  private String skipped = "";
  private boolean underBoard;

  /** The title is needed because one such as "Dull" could be a route. */
  SavedRoutes(Lines lines, Optional<String> title) {
    this.lines = lines;
    this.title = title;
  }

  /** The next route written out, or {@link #IMPOSSIBLE}, or {@link #NONE}. */
  Optional<String> next() {
    for (String line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
      Optional<String> answer = answer(line);
      if (answer.isPresent()) {
        return answer;
      }
      underBoard |= ROW.matcher(line).lookingAt();
      skipped = line;
    }
    return Optional.empty();
  }

  /** Where the file shows each level, every route before the next one is for this. */
  Optional<String> another() {
    for (String line = underBoard ? lines.nextFilled() : null;
        line != null;
        line = lines.nextFilled()) {
      if (ROW.matcher(line).lookingAt()) {
        lines.unread(line);
        break;
      }
      Optional<String> answer = answer(line);
      if (answer.isPresent()) {
        return answer;
      }
    }
    return Optional.empty();
  }

  /** The very next line, if it is more of a route. */
  Optional<String> continuation() {
    return nextCode().flatMap(this::expand);
  }

  /** A hint for when no route was found. */
  String lastSkipped() {
    return skipped.isEmpty() ? "" : "; " + Words.quote(skipped.strip()) + " is not one";
  }

  private Optional<String> answer(String line) {
    if (line.startsWith(NONE + ":")) {
      return Optional.of(NONE);
    }
    String unlabelled = line.substring(line.lastIndexOf(':') + 1).strip();
    if (NOTE.matcher(line).lookingAt()
        || title
            .filter(text -> text.endsWith(unlabelled) && line.strip().endsWith(text))
            .isPresent()) {
      return Optional.empty();
    }
    if (NO_WAY.matcher(unlabelled).matches()) {
      return Optional.of(IMPOSSIBLE);
    }
    String code = withoutSpaces(COUNTS.matcher(unlabelled).replaceFirst(""));
    return CODE.matcher(code).matches() && STEP.matcher(code).find()
        ? expand(code)
        : Optional.empty();
  }

  /** Wrapping may break a line inside a number or a group, which the next line then completes. */
  private Optional<String> expand(String code) {
    StringBuilder whole = new StringBuilder(code);
    Optional<String> plain = RunLength.expand(code, LONGEST);
    for (int wraps = 0; plain.isEmpty() && wraps < MOST_WRAPS; wraps++) {
      Optional<String> more = nextCode();
      if (more.isEmpty()) {
        break;
      }
      plain = RunLength.expand(whole.append(more.get()).toString(), LONGEST);
    }
    if (plain.isPresent() && plain.get().length() > LONGEST) {
      throw lines.error(0, "a longer route", "at most " + LONGEST + " steps");
    }
    return plain;
  }

  private Optional<String> nextCode() {
    String line = lines.next();
    Optional<String> code =
        Optional.ofNullable(line).map(SavedRoutes::withoutSpaces).filter(CODE.asMatchPredicate());
    if (line != null && code.isEmpty()) {
      lines.unread(line);
    }
    return code;
  }

  private static String withoutSpaces(String line) {
    return String.join("", Words.split(line, Integer.MAX_VALUE));
  }
}
