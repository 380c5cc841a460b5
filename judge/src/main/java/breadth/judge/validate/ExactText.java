package breadth.judge.validate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.util.List;

/** Compares a file with the text that it should be, a piece at a time, and names what differs. */
final class ExactText {
  private static final String END = "the end of the file";

  /** Those of UTF-8 and UTF-16, a byte to a character. */
  private static final String BYTE_ORDER_MARK =
      "(?s)(\u00EF\u00BB\u00BF|\u00FF\u00FE|\u00FE\u00FF).*";

  private final String name;
  private final Lines errors;

  /** The last is what follows the last line feed: nothing, in a valid file. */
  private final List<String> lines;

  private int next;

  /** Refuses a file whose encoding or line endings are wrong. */
  ExactText(String name, byte[] bytes) {
    this.name = name;
    errors = Lines.of(name, "");
    lines = List.of(new String(bytes, UTF_8).split("\n", -1));
    if (new String(bytes, 0, Math.min(3, bytes.length), ISO_8859_1).matches(BYTE_ORDER_MARK)) {
      throw fault(1, "a byte-order mark (BOM)", "UTF-8 without one");
    }
    for (int i = 0; i < lines.size(); i++) {
      int at = lines.get(i).indexOf('\r');
      if (at >= 0) {
        boolean isWindows = at == lines.get(i).length() - 1 && i < lines.size() - 1;
        String found = isWindows ? "a Windows line ending (CRLF)" : "a carriage return";
        throw errors.error(i + 1, at + 1, found, "a line feed alone");
      }
    }
  }

  /** The number of the next line, from 1. */
  int line() {
    return next + 1;
  }

  String place(int line) {
    return Words.printable(name) + ":" + line;
  }

  BadInput fault(int line, String found, String expected) {
    return errors.error(line, 1, found, expected);
  }

  /** Takes these whole lines. {@code role} goes before a line where a message quotes it. */
  void expect(String text, String role) {
    for (String wanted : text.lines().toList()) {
      String found = lines.get(next);
      if (isAtEnd() || !found.equals(wanted)) {
        throw difference(found, wanted, role);
      }
      if (next == lines.size() - 1) {
        throw error(found.length(), END, "a line feed at the end of the last line");
      }
      next++;
    }
  }

  void expectEnd() {
    if (!isAtEnd()) {
      throw unexpected(END);
    }
  }

  /** A fault in the whole of the next line. */
  BadInput unexpected(String expected) {
    return error(0, isAtEnd() ? END : describe(lines.get(next)), expected);
  }

  private boolean isAtEnd() {
    return next == lines.size() - 1 && lines.get(next).isEmpty();
  }

  private BadInput difference(String found, String wanted, String role) {
    List<String> words = Words.split(found, Integer.MAX_VALUE);
    List<String> wantedWords = Words.split(wanted, Integer.MAX_VALUE);
    String line = role + describe(wanted);
    if (words.isEmpty() && (found.isEmpty() || !wantedWords.isEmpty())) {
      return unexpected(line);
    }
    int at = 0;
    while (at < Math.min(found.length(), wanted.length())
        && found.charAt(at) == wanted.charAt(at)) {
      at++;
    }
    if (String.join("", words).equals(String.join("", wantedWords))) {
      return spacing(found, wanted, at);
    }
    int same = 0;
    while (same < Math.min(words.size(), wantedWords.size())
        && words.get(same).equals(wantedWords.get(same))) {
      same++;
    }
    if (same < Math.min(words.size(), wantedWords.size())
        && isPadded(words.get(same), wantedWords.get(same))) {
      String plain = Words.quote(wantedWords.get(same)) + ", with no leading zero or needless sign";
      return error(at, Words.quote(words.get(same)), plain);
    }
    boolean isExtra = !wanted.isEmpty() && at == 0 && !Character.isDigit(found.charAt(0));
    return isExtra && lines.subList(next, lines.size()).contains(wanted)
        ? unexpected(line + ": a judge's file has no comments, titles or other extra lines")
        : unexpected(line);
  }

  /** Whether a word is the wanted number, written another way. */
  private static boolean isPadded(String word, String wanted) {
    return word.matches("[+-]?\\d+")
        && word.replaceFirst("^\\+|^-(?=0+$)", "")
            .replaceFirst("^(-?)0+(?=\\d)", "$1")
            .equals(wanted);
  }

  /** The lines differ only in white space, first at this index. */
  private BadInput spacing(String found, String wanted, int at) {
    if (at == found.length() || !Words.isSpace(found.charAt(at))) {
      return error(at, "no space", "one, as in " + Words.quote(wanted));
    }
    char space = found.charAt(at);
    String kind = space == ' ' ? "a space" : space == '\t' ? "a tab" : "U+%04X".formatted(+space);
    if (at == wanted.length()) {
      return error(at, kind + " at the end of the line", "none");
    }
    if (wanted.charAt(at) == ' ') {
      return error(at, kind, "a plain space");
    }
    if (at == 0) {
      return error(at, kind + " at the start of the line", "none");
    }
    return wanted.charAt(at - 1) == ' '
        ? error(at, kind + " after a space", "a single space")
        : error(at, kind + " between two symbols", "none");
  }

  private BadInput error(int index, String found, String expected) {
    return errors.error(line(), index + 1, found, expected);
  }

  private static String describe(String line) {
    if (Words.skipSpaces(line, 0) < line.length()) {
      return Words.quote(line);
    }
    return line.isEmpty() ? "an empty line" : "a line of white space";
  }
}
