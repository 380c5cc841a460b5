package breadth.puzzle.input;

import java.util.Objects;

/** The words of a file's lines, one at a time, with errors that point at the last one taken. */
final class Tokens {
  private final Lines lines;
  private String line = "";
  private int start;
  private int end;

  Tokens(Lines lines) {
    this.lines = lines;
  }

  /** The next word, on this line or a later one. Empty at the end of the file. */
  String next() {
    if (Words.skipSpaces(line, end) == line.length()) {
      line = Objects.requireNonNullElse(lines.nextFilled(), "");
      end = 0;
    }
    start = Words.skipSpaces(line, end);
    end = Words.wordEnd(line, start);
    return line.substring(start, end);
  }

  /** Between lines, whether the file has another. */
  boolean hasNext() {
    String following = lines.nextFilled();
    if (following != null) {
      lines.unread(following);
    }
    return following != null;
  }

  boolean isMidLine() {
    return !line.isEmpty();
  }

  /** Leaves this line, which must have no more words. */
  void endLine() {
    if (Words.skipSpaces(line, end) < line.length()) {
      next();
      throw unexpected("the end of the line");
    }
    line = "";
    end = 0;
  }

  BadInput unexpected(String expected) {
    return line.isEmpty()
        ? lines.unexpected(null, Words.printable(expected))
        : lines.error(start, Words.quote(line.substring(start, end)), Words.printable(expected));
  }

  /** An error at one symbol of the word. */
  BadInput unexpectedAt(int index, String expected) {
    return lines.error(
        start + index,
        Words.quote(Character.toString(line.codePointAt(start + index))),
        Words.printable(expected));
  }
}
