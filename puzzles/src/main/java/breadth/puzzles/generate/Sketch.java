package breadth.puzzles.generate;

import breadth.puzzles.grid.Board;
import java.util.Arrays;
import java.util.List;

/** A board as text, which may or may not be valid: what generators make and the shrinker cuts. */
public record Sketch(List<String> rows, List<String> declarations) {
  public static Sketch of(Board board) {
    return of(board.grid().text(), board.declarations());
  }

  public static Sketch of(char[][] cells, List<String> declarations) {
    return new Sketch(Arrays.stream(cells).map(String::new).toList(), declarations);
  }

  public int height() {
    return rows.size();
  }

  public int width() {
    return rows.isEmpty() ? 0 : rows.get(0).length();
  }

  public int cells() {
    return height() * width();
  }

  /** With rows for columns. */
  Sketch transposed() {
    char[][] cells = new char[width()][height()];
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < cells.length; column++) {
        cells[column][row] = rows.get(row).charAt(column);
      }
    }
    return of(cells, declarations);
  }

  /** Whether the outermost cells all hold this symbol. */
  public boolean hasBorder(char wall) {
    String full = String.valueOf(wall).repeat(width());
    return rows.get(0).equals(full)
        && rows.get(height() - 1).equals(full)
        && rows.stream().allMatch(row -> row.charAt(0) == wall && row.charAt(width() - 1) == wall);
  }

  /** The size line, the rows and the declarations. */
  public String sized() {
    StringBuilder text =
        new StringBuilder().append(height()).append(' ').append(width()).append('\n');
    rows.forEach(row -> text.append(row).append('\n'));
    declarations.forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }
}
