package breadth.sokoban;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a level's rows from notes by their look. Run lengths are never written out for that. */
final class RowShapes {
  private static final String FLOOR = " -_\t|";
  private static final String PIECES = ".$*@+";
  private static final Pattern HEADING = Pattern.compile("\\s*#{1,6} [^#]*");
  private static final Pattern FRAMED = Pattern.compile("\\s*[#*]++ (.*) [#*]+");
  private static final Pattern WORD = Pattern.compile("\\p{L}{4}|\\p{IsIdeographic}");

  private RowShapes() {}

  /** A row, or a line that is mostly board and has wall at or next to its start. */
  static boolean isRow(String line) {
    String drawn = drawn(line);
    if (drawn.isEmpty()) {
      return false;
    }
    if (!consistsOf(drawn, Drawing.SYMBOLS)) {
      return drawn.startsWith("#")
          ? isMostlyBoard(drawn) && !HEADING.matcher(line).matches()
          : line.startsWith("###", line.indexOf(drawn.charAt(0)) + 1)
              && consistsOf(drawn.substring(1), "#");
    }
    // In SOK a box on a goal may stand for the wall at either end of a row.
    String ends = "" + drawn.charAt(0) + drawn.charAt(drawn.length() - 1);
    return drawn.contains("#")
        || (consistsOf(ends, "*B") && (drawn.contains("*") || drawn.length() >= 3));
  }

  /** Floor alone, which is a row only between others. */
  static boolean isEmptyRow(String line) {
    return drawn(line).isEmpty() && hasAny(withoutComment(line), "-_");
  }

  /** Boxes and goals around a level, or a rule of stars. */
  static boolean isDecoration(String line) {
    return line.contains("*") && consistsOf(drawn(line), "*$.");
  }

  /** Whether a line between two rows is one too, whatever else has been typed into it. */
  static boolean isDamagedRow(String line) {
    String drawn = drawn(line);
    return isWalled(line)
        || (hasAny(drawn, PIECES) && isMostlyBoard(drawn))
        || (drawn.length() > 1 && drawn.endsWith("#"));
  }

  static boolean isWalled(String line) {
    String drawn = drawn(line);
    return drawn.startsWith("#") && drawn.endsWith("#");
  }

  /** One stretch of wall, as at the top or the bottom of a plain level. */
  static boolean isSolid(String line) {
    return !line.isBlank() && consistsOf(line.strip(), "#");
  }

  /** Wall and floor, and no piece. */
  static boolean isWallAlone(String line) {
    return consistsOf(drawn(line), "#");
  }

  static boolean hasPlayer(List<String> rows) {
    for (String row : rows) {
      if (hasAny(withoutComment(row), "@+pP")) {
        return true;
      }
    }
    return false;
  }

  /** Words in a frame, as above a level or a collection. */
  static boolean isBanner(List<String> rows) {
    boolean hasWord = false;
    for (String row : rows) {
      if (!consistsOf(row, "#*" + FLOOR)) {
        if (isRow(row) || !FRAMED.matcher(row).matches()) {
          return false;
        }
        hasWord |= WORD.matcher(row).find();
      }
    }
    return hasWord;
  }

  /** Whether these are meant as a level, valid or not. Rules and small ornaments are not. */
  static boolean isLevel(List<String> rows) {
    boolean isTall =
        rows.size() >= 3 || rows.stream().anyMatch(row -> row.contains("|") && isRow(row));
    for (String row : rows) {
      String drawn = drawn(row);
      if (hasAny(drawn, "@+$")) {
        return true;
      }
      boolean hasRoom =
          isWalled(row) && (!isWallAlone(row) || row.contains("# ") || row.contains("#-"));
      if (((isTall || rows.size() > 1) && (hasAny(drawn, "pP") || (isWalled(row) && !isRow(row))))
          || (isTall && (hasRoom || (hasAny(drawn, ".*bB") && !consistsOf(drawn, "*"))))) {
        return true;
      }
    }
    return false;
  }

  /** The symbol that a line begins and ends with, if another program may mean it as a wall. */
  static int otherWall(String line) {
    String drawn = drawn(line);
    int first = drawn.isEmpty() ? ':' : drawn.codePointAt(0);
    return first != ':' && drawn.codePointBefore(drawn.length()) == first ? first : -1;
  }

  static String withoutComment(String line) {
    return line.indexOf(';') < 0 ? line : line.substring(0, line.indexOf(';')).stripTrailing();
  }

  static boolean hasAny(String text, String symbols) {
    for (int i = 0; i < symbols.length(); i++) {
      if (text.indexOf(symbols.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** The line's symbols, less its floor, its run lengths and its comment. */
  private static String drawn(String line) {
    String row = withoutComment(line);
    return without(row, RunLength.isSound(row) ? FLOOR + "0123456789()" : FLOOR);
  }

  private static boolean isMostlyBoard(String drawn) {
    return 2 * without(drawn, "#" + PIECES).length() < drawn.length();
  }

  private static boolean consistsOf(String text, String symbols) {
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbols.indexOf(symbol) < 0) {
        return false;
      }
    }
    return true;
  }

  private static String without(String text, String symbols) {
    StringBuilder rest = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (symbols.indexOf(text.charAt(i)) < 0) {
        rest.append(text.charAt(i));
      }
    }
    return rest.toString();
  }
}
