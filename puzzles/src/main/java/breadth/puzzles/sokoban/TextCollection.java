package breadth.puzzles.sokoban;

import breadth.puzzles.input.Lines;
import breadth.puzzles.sokoban.Drawing.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

  /** A line with a typing error, or of floor alone, is still a row if rows surround it. */
  private int boardEnd(int start) {
    int end = start;
    while (end < lines.size() && (isRow(end) || (end > start && isBetweenRows(end)))) {
      end++;
    }
    return end;
  }

  private boolean isBetweenRows(int i) {
    return i + 1 < lines.size() && isRow(i + 1) && lines.get(i).matches("[-_ ]+|[-_ \t]*#.*#");
  }

  private boolean isRow(int i) {
    Optional<String> plain = RunLength.expand(lines.get(i), Drawing.MOST_CELLS);
    return plain.isPresent()
        && (plain.get().contains("#")
            || (i > 0 && plain.get().matches("[-_ *$.]*[*$.][-_ *$.]*") && touchesWall(i)))
        && plain
            .get()
            .chars()
            .allMatch(
                symbol -> Drawing.SYMBOLS.indexOf(symbol) >= 0 || symbol == '|' || symbol == '\t');
  }

  /** A row of decorations has no wall of its own. */
  private boolean touchesWall(int i) {
    return lines.get(i - 1).matches("[-_ #*$.@+]*#[-_ #*$.@+]*");
  }

  private List<Row> rows(int start, int end) {
    List<Row> rows = new ArrayList<>();
    for (int i = start; i < end; i++) {
      String plain = RunLength.expand(lines.get(i), Drawing.MOST_CELLS).orElse(lines.get(i));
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
