package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import breadth.toolkit.read.Case;
import breadth.toolkit.read.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The lines between a level's last row and the next level's first.
 *
 * @param lastRow the number in the file of that last row
 * @param heading where among them the next level's heading begins
 * @param endsFile whether no level follows
 */
record Notes(List<Row> rows, long lastRow, int heading, boolean endsFile) {
  private static final Pattern SAVED_GAME = Pattern.compile("(?i)saved? ?game|snapshot");
  private static final Pattern ROUTE_KEY = Pattern.compile("(?i)solution|moves|route|lurd");

  List<String> lines() {
    return rows.stream().map(Row::text).toList();
  }

  /** The routes that win, and those that were meant to. */
  List<String> solutions(Case<Warehouse> level, Lines file) {
    if (rows.stream().noneMatch(row -> RowShapes.hasAny(row.text(), "lurdLURD"))) {
      return List.of();
    }
    List<String> solutions = new ArrayList<>();
    new AnswerScanner(file, rows)
        .takeRoutes(level)
        .forEach(
            (line, route) -> {
              if (isMeantToWin(line) || Player.winning(level.board(), route).isPresent()) {
                solutions.add(route);
              }
            });
    return solutions;
  }

  /**
   * A game in progress is not, nor is a title or a note that happens to be in a route's letters.
   */
  private boolean isMeantToWin(int i) {
    String line = rows.get(i).text();
    int above = filledEnd(i) - 1;
    String label = line.substring(0, line.lastIndexOf(':') + 1);
    if (!label.isEmpty()) {
      return ROUTE_KEY.matcher(label).find() && !SAVED_GAME.matcher(label).find();
    }
    if (above >= 0 && RouteText.isHeader(rows.get(above).text())) {
      return !SAVED_GAME.matcher(rows.get(above).text()).find();
    }
    return !RouteText.isName(line.strip()) && (i < heading || i == 0);
  }

  /** The number in the file of the level's last line, which new lines are to follow. */
  long lastLine() {
    int end = filledEnd(heading);
    return end == 0 ? lastRow : rows.get(end - 1).line();
  }

  /** New lines as a paragraph of their own, for that place. */
  List<String> setApart(List<String> lines) {
    List<String> paragraph = new ArrayList<>(List.of(""));
    paragraph.addAll(lines);
    int end = filledEnd(heading);
    if (end == rows.size() ? !endsFile : !rows.get(end).text().isEmpty()) {
      paragraph.add("");
    }
    return paragraph;
  }

  private int filledEnd(int before) {
    int end = before;
    while (end > 0 && rows.get(end - 1).text().isEmpty()) {
      end--;
    }
    return end;
  }
}
