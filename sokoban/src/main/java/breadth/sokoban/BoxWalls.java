package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import java.util.List;
import java.util.stream.IntStream;

/**
 * SOK lets boxes on goals close a level, since nothing leaves the drawing. Those that can never
 * move are walls in all but looks.
 */
final class BoxWalls {
  private BoxWalls() {}

  static List<Row> asWalls(List<Row> rows, int columns) {
    char[][] squares = new char[rows.size()][];
    for (int row = 0; row < squares.length; row++) {
      String text = rows.get(row).text().replace('B', '*');
      squares[row] = (text + " ".repeat(columns - text.length())).toCharArray();
    }
    // All are taken as stuck, until one has room on both sides. That may free its neighbours.
    for (boolean freed = true; freed; ) {
      freed = false;
      for (int row = 0; row < squares.length; row++) {
        for (int column = 0; column < columns; column++) {
          if (squares[row][column] == '*'
              && ((isOpen(squares, row - 1, column) && isOpen(squares, row + 1, column))
                  || (isOpen(squares, row, column - 1) && isOpen(squares, row, column + 1)))) {
            squares[row][column] = 'B';
            freed = true;
          }
        }
      }
    }
    return IntStream.range(0, squares.length)
        .mapToObj(row -> rows.get(row).with(new String(squares[row]).replace('*', '#')))
        .toList();
  }

  private static boolean isOpen(char[][] squares, int row, int column) {
    return row >= 0
        && row < squares.length
        && column >= 0
        && column < squares[row].length
        && "#*".indexOf(squares[row][column]) < 0;
  }
}
