package breadth.toolkit.read;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The {@code >} marks that mail and Markdown put before quoted lines. One space after them may be
 * part of the mark, or the first symbol of a row.
 */
public final class Quoting {
  private static final char MARK = '>';

  private Quoting() {}

  static boolean isQuoted(String line) {
    int first = Words.skipSpaces(line, 0);
    return first < line.length() && line.charAt(first) == MARK;
  }

  /** Puts a space in the first mark's place, so that messages still give the file's columns. */
  static String blankFirstMark(String line) {
    int mark = line.indexOf(MARK);
    return isQuoted(line) ? line.substring(0, mark) + ' ' + line.substring(mark + 1) : line;
  }

  /**
   * What takes the marks off any line of a text in which spaces matter. The space after them goes
   * too, unless some of the lines show that it is a symbol.
   */
  public static UnaryOperator<String> removerFor(List<String> text) {
    boolean isSpaced =
        text.stream().filter(Quoting::isQuoted).allMatch(line -> line.matches(" *>+( .*)?"));
    String marks = isSpaced ? "^[> ]*?>(?! ?>) ?" : "^[> ]*>";
    return line -> isQuoted(line) ? line.replaceFirst(marks, "") : line;
  }

  /** The marks that a line starts with, if any, for a new line that is to be quoted like it. */
  public static String marksOf(String line) {
    int end = 0;
    while (end < line.length() && line.charAt(end) == MARK) {
      end++;
    }
    return line.substring(0, end > 0 && line.startsWith(" ", end) ? end + 1 : end);
  }
}
