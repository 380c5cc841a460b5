package breadth.toolkit.read;

import java.util.Objects;

/** The words of a file's lines, one at a time, with errors that point at the last one taken. */
final class Tokens {
  private final Lines lines;
  private String line = "";
  private int start;
  private int end;
  private boolean brokeEarly;

  Tokens(Lines lines) {
    this.lines = lines;
  }

  /** The next word, on this line or a later one. Empty at the end of the file. */
  String next() {
    if (Words.skipSpaces(line, end) == line.length()) {
      brokeEarly |= isMidLine();
      line = Objects.requireNonNullElse(lines.nextFilled(), "");
      end = 0;
    }
    start = Words.skipSpaces(line, end);
    end = Words.wordEnd(line, start);
    return line.substring(start, end);
  }

  /** Whether some line has ended where the format had more for it. */
  boolean brokeEarly() {
    return brokeEarly;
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

  /** An error at one symbol of the word, which should be made of these. */
  BadInput unexpectedAt(int index, String symbols, String expected) {
    return lines.stranger(line, start + index, symbols, Words.printable(expected));
  }
}
