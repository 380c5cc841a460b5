package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import breadth.toolkit.read.Decorations;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Quoting;
import breadth.toolkit.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Undoes what mail, forums and Markdown do to a collection: quoting, fences and double spacing. */
final class PastedText {
  private static final int MOST_ROWS = Drawing.MOST_CELLS / 3;

  private PastedText() {}

  /** The rest of the file. */
  static List<Row> read(Lines file) {
    List<Row> lines = new ArrayList<>();
    for (String line = file.next(); line != null; line = file.next()) {
      lines.add(new Row(withPlainSpaces(line), file.number()));
    }
    UnaryOperator<String> unquote = Quoting.removerFor(lines.stream().map(Row::text).toList());
    lines.replaceAll(line -> line.with(unquote.apply(line.text())));
    lines.replaceAll(line -> Decorations.startsLikeFence(line.text()) ? line.with("") : line);
    return singleSpaced(lines);
  }

  private static String withPlainSpaces(String line) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char symbol = line.charAt(i);
      if (symbol != '\uFEFF' && symbol != '\f') {
        plain.append(symbol != '\t' && Words.isSpace(symbol) ? ' ' : symbol);
      }
    }
    return plain.toString().stripTrailing();
  }

  /** Three or more rows that each stand alone, at equal distances, can only be one level. */
  private static List<Row> singleSpaced(List<Row> lines) {
    List<Row> single = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      single.add(lines.get(i));
      int step = 1;
      while (i + step < lines.size()
          && !lines.get(i).text().isEmpty()
          && lines.get(i + step).text().isEmpty()) {
        step++;
      }
      List<Row> rest = step > 1 && isRow(lines, i + step) ? spacedRows(lines, i, step) : List.of();
      if (rest.size() >= 3) {
        single.addAll(rest.subList(1, rest.size()));
        i += step * (rest.size() - 1);
      }
    }
    return single;
  }

  private static List<Row> spacedRows(List<Row> lines, int first, int step) {
    List<Row> rows = new ArrayList<>();
    for (int i = first;
        isRow(lines, i) && !isRow(lines, i - 1) && !isRow(lines, i + 1);
        i += step) {
      if (rows.size() == MOST_ROWS
          || (i > first
              && !lines.subList(i - step + 1, i).stream()
                  .allMatch(line -> line.text().isEmpty()))) {
        break;
      }
      rows.add(lines.get(i));
    }
    return firstLevel(rows);
  }

  /** Where no wider gap parts two levels, they part at solid walls between their players. */
  private static List<Row> firstLevel(List<Row> rows) {
    boolean hasPlayer = false;
    int cut = rows.size();
    for (int i = 0; i < rows.size(); i++) {
      String row = rows.get(i).text();
      if (RowShapes.hasPlayer(List.of(row))) {
        if (hasPlayer) {
          return rows.subList(0, cut);
        }
        hasPlayer = true;
      } else if (hasPlayer && RowShapes.isSolid(row) && RowShapes.isSolid(rows.get(i - 1).text())) {
        cut = i;
      }
    }
    return rows;
  }

  private static boolean isRow(List<Row> lines, int i) {
    String line = i >= 0 && i < lines.size() ? lines.get(i).text() : "";
    return !line.contains("|") && (RowShapes.isRow(line) || RowShapes.isWalled(line));
  }
}
