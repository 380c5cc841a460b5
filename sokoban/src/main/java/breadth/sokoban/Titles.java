package breadth.sokoban;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds levels' titles in the notes between them. Collections put titles above or below, and keep
 * to one way; the notes before the first level and after the last tell which.
 */
final class Titles {
  private static final Pattern KEYED = Pattern.compile("(?i)[;\\s]*title\\s*:\\s*(.+)");

  private static final Pattern OTHER_KEY =
      Pattern.compile(
          "(?i)[;\\s]*+(::|(author|comment(.end)?|date[\\w"
              + " ]*|id|copyright|e-?mail|homepage|collection|solution[\\w"
              + " ]*|solver|optimality|optimizer|time)\\s*:).*");

  /** A line's words, without the marks of a comment, a Markdown heading or a frame. */
  private static final Pattern WORDS =
      Pattern.compile("(?s)[;\\s]*+(?:#{1,6} ++(?!#)(.*?)(?: #+)?|(.*))\\z");

  private static final Pattern COMMENT_END = Pattern.compile("(?i)\\s*comment[-_]end:?");

  /** Stands for a line of a saved route or a proof: neither blank nor words. */
  private static final String SAVED = "\0";

  private final List<List<String>> notes;
  private final boolean keysBelow;
  private final boolean linesBelow;

  /**
   * {@code notes.get(i)} are the lines before level {@code i}; the last are those after them all.
   */
  Titles(List<List<String>> notes) {
    this.notes = notes.stream().map(Titles::withoutRoutes).toList();
    List<String> head = this.notes.get(0);
    List<String> tail = this.notes.get(notes.size() - 1);
    // A key at the very end may instead be the collection's.
    keysBelow =
        keyed(tail).isPresent()
            && (!tail.get(0).isBlank()
                || notes.stream().skip(1).allMatch(lines -> keyed(lines).isPresent()));
    // Notes at both ends: a line that touches its level is a title, and one that stands apart a
    // preface.
    linesBelow =
        plain(tail).isPresent()
            && (plain(head).isEmpty()
                || (!tail.get(0).isBlank()
                    && head.get(head.size() - 1).isBlank()
                    && allTouchFromBelow()));
  }

  Optional<String> of(int level) {
    List<String> above = new ArrayList<>(notes.get(level));
    Collections.reverse(above);
    List<String> below = notes.get(level + 1);
    if (keysBelow && keyed(below).isPresent()) {
      return keyed(below);
    }
    if (linesBelow) {
      return plain(below);
    }
    // Further up, a key may be the collection's, or the level before's. So is any note above a
    // saved route, or in a comment.
    List<String> nearest =
        above.stream()
            .dropWhile(String::isBlank)
            .takeWhile(line -> !line.isBlank())
            .takeWhile(line -> level == 0 || !(endsNotes(line) || (keysBelow && isKeyed(line))))
            .toList();
    return keysBelow
        ? heading(nearest)
        : keyed(nearest).or(() -> heading(nearest)).or(() -> keyed(above));
  }

  /**
   * Where a level's heading begins among the lines before it. The lines above that belong to the
   * level before.
   */
  int headingStart(int level) {
    List<String> lines = notes.get(level);
    // Nothing up to here can be a heading.
    int least = keysBelow || linesBelow ? titleBelow(lines) + 1 : 0;
    for (int i = least; i < lines.size(); i++) {
      least = endsNotes(lines.get(i)) ? i + 1 : least;
    }
    int end = lines.size();
    while (end > least && lines.get(end - 1).isBlank()) {
      end--;
    }
    int start = paragraphStart(lines, least, end);
    boolean isApart = start > 0 && lines.get(start - 1).isBlank();
    boolean hasTitleAbove =
        !linesBelow
            && !(keysBelow && keyed(notes.get(level + 1)).isPresent())
            && of(level).isPresent();
    if (!hasTitleAbove) {
      // To other programs, a line by itself is the title all the same.
      boolean isTitle = end == start + 1 && !OTHER_KEY.matcher(lines.get(start)).matches();
      return isApart && (isTitle || end == lines.size()) ? start : end;
    }
    for (int i = start - 1;
        i >= least && !keysBelow && keyed(lines.subList(start, end)).isEmpty();
        i--) {
      if (isKeyed(lines.get(i)) && of(level).equals(keyed(lines.subList(i, i + 1)))) {
        return paragraphStart(lines, least, i);
      }
    }
    while (!isApart && start < end && OTHER_KEY.matcher(lines.get(start)).matches()) {
      start++;
    }
    return start;
  }

  /** Which of the lines under a level is its title, or -1. */
  private int titleBelow(List<String> lines) {
    boolean byKey = keysBelow && keyed(lines).isPresent();
    for (int i = 0; i < lines.size(); i++) {
      if (byKey
          ? isKeyed(lines.get(i))
          : linesBelow && plain(lines.subList(i, i + 1)).isPresent()) {
        return i;
      }
    }
    return -1;
  }

  private static int paragraphStart(List<String> lines, int least, int end) {
    int start = end;
    while (start > least && !lines.get(start - 1).isBlank()) {
      start--;
    }
    return start;
  }

  private static boolean endsNotes(String line) {
    return line.equals(SAVED) || endsComment(line);
  }

  static boolean endsComment(String line) {
    return COMMENT_END.matcher(line).matches();
  }

  static boolean isKeyed(String line) {
    return KEYED.matcher(line).matches();
  }

  /** A line's words, without the marks or the key before them. */
  static String text(String line) {
    return keyed(List.of(line)).orElse(WORDS.matcher(line).replaceFirst("$1$2")).strip();
  }

  /** A saved route and the line that names it are no title, though "Solution Space" may be one. */
  private static List<String> withoutRoutes(List<String> notes) {
    List<String> rest = new ArrayList<>(notes);
    int last = -1;
    boolean inRoute = false;
    for (int i = 0; i < notes.size(); i++) {
      String line = notes.get(i).strip();
      boolean isNamed = last >= 0 && RouteText.isHeader(notes.get(last));
      boolean isLong = line.length() > 8 || (line.length() > 2 && !RouteText.isName(line));
      inRoute =
          RouteText.isReversed(line)
              || (inRoute && RouteText.isCode(line))
              || (RouteText.isRoute(line) && (isNamed || isLong));
      if (inRoute) {
        rest.set(i, SAVED);
        rest.set(isNamed ? last : i, SAVED);
      } else if (i > 0 && ProofNotes.isChecksum(line)) {
        rest.set(i, SAVED);
        rest.set(ProofNotes.isClaim(notes.get(i - 1)) ? i - 1 : i, SAVED);
      }
      last = line.isEmpty() ? last : i;
    }
    return rest;
  }

  private boolean allTouchFromBelow() {
    return notes.stream().skip(1).allMatch(lines -> !lines.isEmpty() && !lines.get(0).isBlank());
  }

  private static Optional<String> keyed(List<String> lines) {
    return lines.stream()
        .map(KEYED::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .findFirst();
  }

  /** The nearest line above, with the number above it if it is a name in quotes. */
  private static Optional<String> heading(List<String> upwards) {
    List<String> texts = texts(upwards);
    if (texts.size() > 1 && texts.get(0).startsWith("'") && texts.get(1).matches("\\d+")) {
      return Optional.of(texts.get(1) + " " + texts.get(0));
    }
    return texts.stream().findFirst();
  }

  private static Optional<String> plain(List<String> lines) {
    return texts(lines).stream().findFirst();
  }

  private static List<String> texts(List<String> lines) {
    return lines.stream()
        .filter(line -> Stream.of(KEYED, OTHER_KEY).noneMatch(kind -> kind.matcher(line).matches()))
        .map(Titles::text)
        .filter(text -> text.chars().anyMatch(Character::isLetterOrDigit))
        .toList();
  }
}
