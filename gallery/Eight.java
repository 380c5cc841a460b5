import breadth.puzzle.*;
import java.util.List;
import java.util.Locale;

/** POJ 1077: slide the tiles of a 3x3 frame into order. A state is its nine symbols, row by row. */
public class Eight implements Bidirectional<String, String> {
  static final String SOLVED = "12345678x";
  static final Grid FRAME = Grid.blank(3, 3);

  @Override
  public Format<String> input() {
    return Format.of(in -> in.permutation(SOLVED));
  }

  @Override
  public List<String> starts(String tiles) {
    return List.of(tiles);
  }

  /** A move is named by the way that the gap, x, goes. */
  @Override
  public void moves(String board, String tiles, MoveList<String> moves) {
    int gap = tiles.indexOf('x');
    for (Direction way : Direction.FOUR) {
      Cell to = new Cell(gap / 3, gap % 3).step(way);
      if (FRAME.contains(to)) {
        char[] next = tiles.toCharArray();
        next[gap] = next[3 * to.row() + to.column()];
        next[3 * to.row() + to.column()] = 'x';
        moves.add(way.letter().toLowerCase(Locale.ROOT), new String(next));
      }
    }
  }

  /** Every slide can be undone, so the search can work back from the goal as well. */
  @Override
  public void movesInto(String board, String tiles, MoveList<String> moves) {
    moves(board, tiles, moves);
  }

  @Override
  public List<String> goals(String board) {
    return List.of(SOLVED);
  }

  @Override
  public Answer answer(String board) {
    return Answer.anyRoute().orElse("unsolvable");
  }

  @Override
  public String show(String board, String tiles) {
    return String.join("\n", tiles.substring(0, 3), tiles.substring(3, 6), tiles.substring(6));
  }
}
