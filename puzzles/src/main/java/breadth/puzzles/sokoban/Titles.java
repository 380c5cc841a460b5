package breadth.puzzles.sokoban;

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
          "(?i)[;\\s]*+(::|(author|comment(.end)?|date[\\w ]*|id|copyright|e-?mail|collection"
              + "|solution[\\w ]*|solver|optimality|optimizer|time)\\s*:).*");

  /** A line's words, without the marks of a comment, a Markdown heading or a frame. */
  private static final Pattern WORDS =
      Pattern.compile("(?s)[;\\s]*+(?:#{1,6} ++(?!#)(.*?)(?: #+)?|(.*))\\z");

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
    // Further up, a key may be the collection's, or the level before's.
    List<String> nearest =
        above.stream().dropWhile(String::isBlank).takeWhile(line -> !line.isBlank()).toList();
    return keysBelow
        ? heading(nearest)
        : keyed(nearest).or(() -> heading(nearest)).or(() -> keyed(above));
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
        rest.set(i, ";");
        rest.set(isNamed ? last : i, ";");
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
