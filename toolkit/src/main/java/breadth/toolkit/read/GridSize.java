package breadth.toolkit.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line {@code ROWS COLUMNS}, not yet held to any limit. */
record GridSize(long rows, long columns) {
  /** Null unless the line is two numbers. */
  static @Nullable GridSize parse(String line) {
    List<String> words = Words.split(line, 3);
    if (words.size() != 2) {
      return null;
    }
    GridSize size = new GridSize(Words.number(words.get(0)), Words.number(words.get(1)));
    return size.rows < 0 || size.columns < 0 ? null : size;
  }

  boolean isTerminator() {
    return rows == 0 && columns == 0;
  }

  long cells() {
    return rows * columns;
  }
}
