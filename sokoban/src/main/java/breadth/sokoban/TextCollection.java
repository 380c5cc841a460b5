package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import breadth.toolkit.read.Lines;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the levels in an XSB or SOK file. Whatever is not a row is a note, and may be a title. */
final class TextCollection {
  /** A level, and the range of {@link #lines} that draws it. */
  record Entry(Drawing drawing, int start, int end) {}

  private final List<Row> numbered;
  private final List<String> lines;
  private final Titles titles;
  private final BitSet rows = new BitSet();
  private final List<Entry> entries = new ArrayList<>();

  TextCollection(Lines file) {
    numbered = PastedText.read(file);
    lines = numbered.stream().map(Row::text).toList();
    for (int i = 0; i < lines.size(); i++) {
      rows.set(i, RowShapes.isRow(lines.get(i)));
    }
    List<int[]> boards = new ArrayList<>();
    List<List<String>> notes = new ArrayList<>(List.of(new ArrayList<>()));
    for (int start = 0, end; start < lines.size(); start = end) {
      end = rows.get(start) ? boardEnd(start) : otherWallsEnd(start);
      if (isLevel(start, end, file)) {
        boards.add(new int[] {start, end});
        notes.add(new ArrayList<>());
      } else {
        end = Math.max(end, commentEnd(start));
        notes.get(boards.size()).addAll(lines.subList(start, end));
      }
    }
    titles = new Titles(notes);
    for (int[] board : boards) {
      Drawing drawing = new Drawing(drawnRows(board[0], board[1]), titles.of(entries.size()));
      entries.add(new Entry(drawing, board[0], board[1]));
    }
  }

  List<String> lines() {
    return lines;
  }

  /** The {@link #lines}, each with its place in the file. */
  List<Row> numbered() {
    return numbered;
  }

  /** What stands between a level and the next. */
  Notes notes(int level) {
    int from = entries.get(level).end();
    boolean isLast = level == entries.size() - 1;
    int to = isLast ? lines.size() : entries.get(level + 1).start();
    return new Notes(
        numbered.subList(from, to),
        numbered.get(from - 1).line(),
        isLast ? to - from : titles.headingStart(level + 1),
        isLast);
  }

  List<Entry> entries() {
    return entries;
  }

  List<Drawing> drawings() {
    return entries.stream().map(Entry::drawing).toList();
  }

  private boolean isLevel(int start, int end, Lines file) {
    List<String> block = lines.subList(start, end);
    if (RowShapes.isBanner(block)) {
      file.note(
          numbered.get(start).line(),
          "these lines were read as a heading in a frame, not as a level");
      return false;
    }
    return RowShapes.isLevel(block);
  }

  /** SOK's long comments may hold pictures of boards. One that never ends is only a note. */
  private int commentEnd(int start) {
    for (int i = start + 1; startsComment(start) && i < lines.size() && !startsComment(i); i++) {
      if (Titles.endsComment(lines.get(i))) {
        return i + 1;
      }
    }
    return start + 1;
  }

  private boolean startsComment(int i) {
    return lines.get(i).strip().equalsIgnoreCase("Comment:");
  }

  /**
   * Lines with typing errors belong to a board too, so that it is refused instead of passed over.
   */
  private int boardEnd(int start) {
    int end = start + 1;
    boolean hasPlayer = RowShapes.hasPlayer(lines.subList(start, end));
    while (end < lines.size()) {
      int next = end;
      while (next < lines.size() && isDoubtful(next)) {
        next++;
      }
      boolean isComplete = next > end && hasPlayer && mayBeBottom(lines.get(end - 1));
      if (!rows.get(next) || (isComplete && startsAnother(end, next))) {
        // A level that is not yet closed must go on, even if no sound row follows.
        while (!isComplete && end < next && RowShapes.isWalled(lines.get(end))) {
          end++;
        }
        break;
      }
      hasPlayer |= RowShapes.hasPlayer(lines.subList(end, next + 1));
      end = next + 1;
    }
    while (end < lines.size() && RowShapes.isDecoration(lines.get(end))) {
      end++;
    }
    return end;
  }

  private static boolean mayBeBottom(String line) {
    return RowShapes.isWallAlone(line) || line.contains("|");
  }

  /** A line that is a row only if the board goes on below it. */
  private boolean isDoubtful(int i) {
    String line = lines.get(i);
    return RowShapes.isDecoration(line)
        || (!rows.get(i) && (RowShapes.isEmptyRow(line) || RowShapes.isDamagedRow(line)));
  }

  /** Whether doubtful lines under a complete level are a rule or a title above the next. */
  private boolean startsAnother(int doubtful, int next) {
    String line = lines.get(doubtful);
    boolean looksLikeRow =
        RowShapes.isEmptyRow(line) || RowShapes.isDecoration(line) || RowShapes.isWalled(line);
    return RowShapes.hasPlayer(lines.subList(next, rows.nextClearBit(next)))
        || (!looksLikeRow && RowShapes.isSolid(lines.get(doubtful - 1)));
  }

  /** The end of a level that is walled with some other symbol, or {@code start} if none is here. */
  private int otherWallsEnd(int start) {
    int wall = RowShapes.otherWall(lines.get(start));
    if (wall < 0
        || (start > 0 && RowShapes.otherWall(lines.get(start - 1)) == wall)
        || lines.get(start).codePoints().anyMatch(one -> one != wall && one != ' ')) {
      return start;
    }
    int end = start;
    while (end < lines.size() && RowShapes.otherWall(lines.get(end)) == wall) {
      end++;
    }
    String block = String.join("", lines.subList(start, end));
    boolean hasPieces = RowShapes.hasAny(block, "@+") && RowShapes.hasAny(block, "$*");
    return end - start >= 3 && hasPieces ? end : start;
  }

  /**
   * Tabs that indent every row alike mean nothing. Any other tab could be any number of squares.
   */
  private List<Row> drawnRows(int start, int end) {
    int tabs =
        lines.subList(start, end).stream()
            .mapToInt(line -> (int) line.chars().takeWhile(symbol -> symbol == '\t').count())
            .min()
            .orElse(0);
    return numbered.subList(start, end).stream()
        .map(row -> row.with(RowShapes.withoutComment(row.text().substring(tabs))))
        .toList();
  }
}
