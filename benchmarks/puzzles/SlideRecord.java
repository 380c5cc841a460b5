import breadth.puzzle.*;
import java.util.List;

/** A 4x3 sliding puzzle, with four bits for each tile in a record. */
public class SlideRecord implements Puzzle<SlideRecord.Board, SlideRecord.Tiles> {
  static final String SYMBOLS = "xABCDEF";

  public record Board(Tiles start, long goal) {}

  public record Tiles(long tiles, int gap) {}

  /** The goal may have other tiles than the start, and then every state is searched. */
  public Format<Board> input() {
    return Format.of(
        in ->
            new Board(
                tiles(in.permutation("AAABBBCCDEFx")),
                tiles(in.word("the goal", 12, 12, SYMBOLS)).tiles));
  }

  static Tiles tiles(String text) {
    long tiles = 0;
    for (int at = 0; at < 12; at++) {
      tiles |= (long) SYMBOLS.indexOf(text.charAt(at)) << 4 * at;
    }
    return new Tiles(tiles, text.indexOf('x'));
  }

  public List<Tiles> starts(Board board) {
    return List.of(board.start);
  }

  public void moves(Board board, Tiles now, MoveList<Tiles> moves) {
    if (now.gap >= 4) moves.add("U", slide(now, now.gap - 4));
    if (now.gap < 8) moves.add("D", slide(now, now.gap + 4));
    if (now.gap % 4 > 0) moves.add("L", slide(now, now.gap - 1));
    if (now.gap % 4 < 3) moves.add("R", slide(now, now.gap + 1));
  }

  static Tiles slide(Tiles now, int to) {
    long tile = now.tiles >>> 4 * to & 15;
    return new Tiles(now.tiles ^ tile << 4 * to ^ tile << 4 * now.gap, to);
  }

  public boolean isGoal(Board board, Tiles now) {
    return now.tiles == board.goal;
  }

  public Answer answer(Board board) {
    return Answer.cost().orElse("-1");
  }
}
