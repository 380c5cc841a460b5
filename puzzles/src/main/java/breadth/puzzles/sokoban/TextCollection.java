package breadth.puzzles.sokoban;

import breadth.puzzle.input.Lines;
import breadth.puzzles.sokoban.Drawing.Row;
import java.util.ArrayList;
import java.util.List;

/** Finds the levels in an XSB or SOK file. Whatever is not a row is a note, and may be a title. */
final class TextCollection {
  private final List<String> lines = new ArrayList<>();
  private final long firstLine;

  TextCollection(Lines file) {
    firstLine = file.number() + 1;
    for (String line = file.next(); line != null; line = file.next()) {
      lines.add(line.replace("\uFEFF", "").replace('\u00A0', ' ').stripTrailing());
    }
  }

  List<Drawing> drawings() {
    List<List<Row>> boards = new ArrayList<>();
    List<List<String>> notes = new ArrayList<>(List.of(new ArrayList<>()));
    boolean inComment = false;
    for (int i = 0; i < lines.size(); ) {
      int end = inComment ? i : boardEnd(i);
      List<Row> rows = rows(i, end);
      if (isLevel(rows)) {
        boards.add(rows);
        notes.add(new ArrayList<>());
      } else {
        end = Math.max(end, i + 1);
        notes.get(boards.size()).addAll(lines.subList(i, end));
        inComment = inComment ? !endsComment(i) : startsComment(i);
      }
      i = end;
    }
    Titles titles = new Titles(notes);
    List<Drawing> drawings = new ArrayList<>();
    for (List<Row> rows : boards) {
      drawings.add(new Drawing(rows, titles.of(drawings.size())));
    }
    return drawings;
  }

  /** SOK's long comments may hold pictures of boards. One that never ends is only a note. */
  private boolean startsComment(int i) {
    if (!lines.get(i).strip().equalsIgnoreCase("Comment:")) {
      return false;
    }
    int next = i + 1;
    while (next < lines.size()
        && !endsComment(next)
        && !lines.get(next).strip().equalsIgnoreCase("Comment:")) {
      next++;
    }
    return next < lines.size() && endsComment(next);
  }

  private boolean endsComment(int i) {
    return lines.get(i).strip().matches("(?i)comment[-_]end:?");
  }

  /**
   * Lines with typing errors belong to a board too, so that it is refused instead of passed over.
   */
  private int boardEnd(int start) {
    int end = start;
    while (end < lines.size() && (isDrawn(end) || (end > start && isInsideBoard(start, end)))) {
      end++;
    }
    return end;
  }

  /** A row, or a line that starts with wall and is mostly board. */
  private boolean isDrawn(int i) {
    String line = plain(i);
    if (line.contains("#") && consistsOf(line, Drawing.SYMBOLS + "|\t")) {
      return true;
    }
    String filled = line.replaceAll("[-_ \t]", "");
    return filled.startsWith("#")
        && 2 * filled.replaceAll("[^#.$*@+]", "").length() > filled.length();
  }

  private boolean isInsideBoard(int start, int i) {
    String line = lines.get(i);
    if (line.isEmpty()) {
      return false;
    }
    int next = i + 1;
    while (next < lines.size() && !isDrawn(next) && lines.get(next).strip().startsWith("#")) {
      next++;
    }
    boolean boardGoesOn = next < lines.size() && isDrawn(next);
    if (consistsOf(line, "-_ ")) {
      // An empty row, unless it is a rule between two levels.
      return boardGoesOn && !(hasPlayer(start) && hasPlayer(next));
    }
    boolean decoration = consistsOf(line, "-_ *$.") && line.contains("*");
    return decoration || (boardGoesOn && line.strip().startsWith("#") && line.endsWith("#"));
  }

  /** Whether the run of drawn lines from this one has a player. */
  private boolean hasPlayer(int from) {
    for (int i = from; i < lines.size() && isDrawn(i); i++) {
      if (!plain(i).replaceAll("[^@+pP]", "").isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /**
   * The line without a comment after it, and with its run lengths written out if they are sound.
   */
  private String plain(int i) {
    String line = lines.get(i);
    String row =
        line.indexOf(';') < 0 ? line : line.substring(0, line.indexOf(';')).stripTrailing();
    return RunLength.expand(row, Drawing.MOST_CELLS).orElse(row);
  }

  private static boolean consistsOf(String line, String symbols) {
    return line.chars().allMatch(symbol -> symbols.indexOf(symbol) >= 0);
  }

  private List<Row> rows(int start, int end) {
    List<Row> rows = new ArrayList<>();
    for (int i = start; i < end; i++) {
      String plain = plain(i);
      for (String row : plain.split("\\|", -1)) {
        rows.add(new Row(row, firstLine + i));
      }
      if (plain.endsWith("|")) {
        rows.remove(rows.size() - 1);
      }
    }
    return withoutCommonTabs(rows);
  }

  /**
   * Tabs that indent every row alike mean nothing. Any other tab could be any number of squares.
   */
  private static List<Row> withoutCommonTabs(List<Row> rows) {
    List<Row> rest = rows;
    while (!rest.isEmpty() && rest.stream().allMatch(row -> row.text().startsWith("\t"))) {
      rest = rest.stream().map(row -> new Row(row.text().substring(1), row.line())).toList();
    }
    return rest;
  }

  /** A rule of {@code #} under a heading is not a level. */
  private static boolean isLevel(List<Row> rows) {
    return rows.stream().anyMatch(row -> row.text().matches(".*[@+$].*"))
        || (rows.size() >= 3 && rows.stream().anyMatch(row -> row.text().matches(".*[.*pPbB].*")));
  }
}
