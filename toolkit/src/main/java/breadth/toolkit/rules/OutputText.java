package breadth.toolkit.rules;

import breadth.puzzle.input.Lines;
import breadth.puzzle.input.Words;
import java.util.List;

/**
 * Someone's output, read as far as it is looked at. Each run of white space is one gap, so that its
 * amount makes no difference, though it can neither vanish nor split a word. A gap comes before
 * every word, and none after the last.
 */
public final class OutputText {
  public static final int NO_MATCH = -1;

  /** The gaps: within a line, between lines, and around an empty line. */
  public static final char SPACE = ' ';

  public static final char LINE_BREAK = '\n';
  public static final char EMPTY_LINE = '\r';

  /** What lies past the last word. No line that has been split into words holds one. */
  public static final char END = '\t';

  private static final int MOST_DIGITS = 18;

  private final Lines lines;
  private final StringBuilder text = new StringBuilder();
  private int cursor;
  private boolean onlyAsciiSpaces;

  public OutputText(Lines lines) {
    this.lines = lines;
  }

  /** To a judge, a no-break space that was pasted from the statement is part of a word. */
  public void takeOnlyAsciiSpaces(boolean only) {
    onlyAsciiSpaces = only;
  }

  private static String withOddSpacesSpelled(String line) {
    for (int i = 0; i < line.length(); i++) {
      char symbol = line.charAt(i);
      if (symbol > Byte.MAX_VALUE && Words.isSpace(symbol)) {
        line = line.replace(String.valueOf(symbol), "<U+%04X>".formatted((int) symbol));
      }
    }
    return line;
  }

  /** Where the part that has not been judged begins. */
  public int cursor() {
    return cursor;
  }

  /** Moves the cursor. Other positions are of no further use. */
  public void moveTo(int at) {
    cursor = at;
    if (cursor > text.length() / 2) {
      text.delete(0, cursor);
      cursor = 0;
    }
  }

  public char charAt(int at) {
    for (char gap = LINE_BREAK; at >= text.length(); ) {
      String line = lines.next();
      if (line == null) {
        return END;
      }
      List<String> words =
          Words.split(onlyAsciiSpaces ? withOddSpacesSpelled(line) : line, Integer.MAX_VALUE);
      for (String word : words) {
        text.append(gap).append(word);
        gap = SPACE;
      }
      gap = words.isEmpty() ? EMPTY_LINE : LINE_BREAK;
    }
    return text.charAt(at);
  }

  /** Whether a word may end here, or one has yet to begin. */
  public boolean isBoundary(int at) {
    return at != NO_MATCH && (isGapOrEnd(charAt(at)) || followsGap(at));
  }

  public boolean followsGap(int at) {
    return at > 0 && isGapOrEnd(charAt(at - 1));
  }

  /** Where a phrase ends if it stands here, or else {@link #NO_MATCH}, which matches nothing. */
  public int match(int from, String phrase, boolean ignoresCase) {
    int at = from;
    for (int i = 0; i < phrase.length() && at != NO_MATCH; i++) {
      char wanted = phrase.charAt(i);
      char found = charAt(at);
      if (Character.isWhitespace(wanted)) {
        at = !isBoundary(at) ? NO_MATCH : followsGap(at) || found == END ? at : at + 1;
      } else {
        boolean same =
            wanted == found
                || (ignoresCase && Character.toLowerCase(wanted) == Character.toLowerCase(found));
        at = same ? at + 1 : NO_MATCH;
      }
    }
    return at;
  }

  /** The same for a whole number as a judge writes it: no plus, and no leading zero. */
  public int matchNumber(int from) {
    int first = charAt(from) == '-' ? from + 1 : from;
    int end = first;
    while (charAt(end) >= '0' && charAt(end) <= '9') {
      end++;
    }
    boolean plain = end > first && (charAt(first) != '0' || end == from + 1);
    return plain && end - first <= MOST_DIGITS ? end : NO_MATCH;
  }

  /** Past the gap that is here, if one is. */
  public int wordStart(int at) {
    return isGapOrEnd(charAt(at)) && charAt(at) != END ? at + 1 : at;
  }

  public int wordEnd(int from) {
    int at = from;
    while (!isGapOrEnd(charAt(at))) {
      at++;
    }
    return at;
  }

  public int lineEnd(int from) {
    int at = wordEnd(from);
    while (charAt(at) == SPACE) {
      at = wordEnd(at + 1);
    }
    return at;
  }

  /** Takes the next word. Empty at the end. */
  public String nextWord() {
    int start = wordStart(cursor);
    int end = wordEnd(start);
    String word = between(start, end);
    moveTo(end);
    return word;
  }

  /** With a space for each gap. */
  public String between(int from, int to) {
    return text.substring(from, to).replace(LINE_BREAK, SPACE).replace(EMPTY_LINE, SPACE);
  }

  private static boolean isGapOrEnd(char symbol) {
    return symbol == SPACE || symbol == LINE_BREAK || symbol == EMPTY_LINE || symbol == END;
  }
}
