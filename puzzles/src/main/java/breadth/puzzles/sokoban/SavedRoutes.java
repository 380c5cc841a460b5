package breadth.puzzles.sokoban;

import breadth.puzzles.input.Lines;
import breadth.puzzles.input.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds routes among whatever else people save with them: titles, counts, even the levels. */
final class SavedRoutes {
  static final String IMPOSSIBLE = "Impossible";

  /** An answer that says the solver gave none. */
  static final String NONE = "Stopped";

  private static final int LONGEST = 10_000_000;
  private static final Pattern LABEL = Pattern.compile("(?i)^\\s*solution[^:]*:");
  private static final Pattern LURD = Pattern.compile("(?i)(?=[^lurd]*[lurd])[lurd\\d()]+");
  private static final Pattern NO_WAY = Pattern.compile("(impossible|unsolvable|no solution)\\.?");

  private final Lines lines;
  private String skipped = "";

  SavedRoutes(Lines lines) {
    this.lines = lines;
  }

  /** The next route written out, or {@link #IMPOSSIBLE}, or {@link #NONE}. */
  Optional<String> next() {
    for (String line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
      if (NO_WAY.matcher(line.strip().toLowerCase(Locale.ROOT)).matches()) {
        return Optional.of(IMPOSSIBLE);
      } else if (line.startsWith(NONE + ":")) {
        return Optional.of(NONE);
      }
      String code = code(LABEL.matcher(line).replaceFirst(""));
      if (LURD.matcher(code).matches()) {
        return Optional.of(expand(code, line));
      }
      skipped = line;
    }
    return Optional.empty();
  }

  /** The very next line, if it is a route. */
  Optional<String> continuation() {
    String line = lines.next();
    if (line != null && LURD.matcher(code(line)).matches()) {
      return Optional.of(expand(code(line), line));
    }
    if (line != null) {
      lines.unread(line);
    }
    return Optional.empty();
  }

  /** A hint for when no route was found. */
  String lastSkipped() {
    return skipped.isEmpty() ? "" : "; " + Words.quote(skipped.strip()) + " is not one";
  }

  /** Wrapping may break a line inside a number or a group, which the next line then completes. */
  private String expand(String code, String line) {
    StringBuilder whole = new StringBuilder(code);
    Optional<String> plain = RunLength.expand(code, LONGEST);
    for (int wraps = 0; plain.isEmpty() && wraps < 100; wraps++) {
      String more = lines.next();
      if (more == null || !code(more).matches("(?i)[lurd\\d()]+")) {
        break;
      }
      plain = RunLength.expand(whole.append(code(more)).toString(), LONGEST);
    }
    return plain
        .filter(route -> route.length() <= LONGEST)
        .orElseThrow(
            () -> lines.unexpected(line, "a whole route of at most " + LONGEST + " steps"));
  }

  private static String code(String line) {
    return String.join("", Words.split(line, Integer.MAX_VALUE));
  }
}
