package breadth.puzzles.input;

import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Format.Framing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the boards in a judge's file: its count, its size lines and its end. */
public final class JudgeFile implements BoardReader<Grid> {
  private static final String SIZE = "a size, ROWS COLUMNS";
  private static final long UNCOUNTED = -1;

  private final Lines lines;
  private final Format format;
  private final RowReader rows;
  private long declared = UNCOUNTED;
  private long boards;
  private boolean sizeless;

  public JudgeFile(Lines lines, Format format) {
    this.lines = lines;
    this.format = format;
    rows = new RowReader(lines, format);
  }

  @Override
  public @Nullable Grid next() {
    String line = lines.nextFilled();
    if (boards == 0 && declared == UNCOUNTED) {
      if (line == null) {
        throw lines.error(1, 1, "an empty file", "a board");
      }
      if (format.framing() == Framing.COUNTED && count(line) >= 0) {
        declared = count(line);
        line = lines.nextFilled();
      } else if (isRow(line)) {
        return sizelessBoard(line);
      }
    }
    if (boards == declared) {
      return end(line, "the end of the file, as its count is " + declared);
    }
    if (line == null && declared == UNCOUNTED) {
      return null;
    }
    Size size = line == null ? null : Size.parse(line);
    if (size != null && size.isTerminator() && declared == UNCOUNTED) {
      return end(lines.nextFilled(), "the end of the file after 0 0");
    }
    return sizedBoard(line, size);
  }

  private Grid sizedBoard(@Nullable String line, @Nullable Size size) {
    if (size == null || sizeless) {
      throw lines.unexpected(line, whatComesNext());
    }
    if (size.cells() == 0) {
      throw lines.unexpected(line, size.isTerminator() ? whatComesNext() : "a size of 1 1 or more");
    }
    if (size.cells() > format.mostCells()) {
      throw lines.unexpected(line, "a size of at most " + format.mostCells() + " cells");
    }
    boards++;
    return rows.read((int) size.rows(), (int) size.columns());
  }

  private Grid sizelessBoard(String firstRow) {
    lines.unread(firstRow);
    sizeless = true;
    boards++;
    return rows.readToEnd();
  }

  private String whatComesNext() {
    if (sizeless) {
      return "the end of the file, as its first board has no size line";
    }
    if (declared != UNCOUNTED) {
      return "the size of board " + (boards + 1) + " of " + declared;
    }
    return boards == 0 ? SIZE : "the next board's size, or the end of the file";
  }

  private @Nullable Grid end(@Nullable String line, String expected) {
    if (line != null) {
      throw lines.unexpected(line, expected);
    }
    return null;
  }

  private static long count(String line) {
    List<String> words = Words.split(line, 2);
    return words.size() == 1 ? Words.number(words.get(0)) : -1;
  }

  /** Whether a file's first line can only be a row. Whatever can be a size is one. */
  private boolean isRow(String line) {
    Size size = Size.parse(line);
    if (size != null) {
      return format.rowsAreDigits() && size.rows() + size.columns() <= 1;
    }
    return rows.startsLikeRow(line);
  }
}
