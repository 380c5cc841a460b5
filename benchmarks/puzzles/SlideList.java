import breadth.puzzle.*;
import java.util.*;

/** A 4x3 sliding puzzle that cannot be won, with its tiles in a list. */
public class SlideList implements Puzzle<String, List<Integer>> {
  static final List<Integer> NEVER = tiles("AAAABBCCDEFx");

  public Format<String> input() {
    return Format.of(in -> in.permutation("AAABBBCCDEFx"));
  }

  static List<Integer> tiles(String board) {
    return board.chars().mapToObj("xABCDEF"::indexOf).toList();
  }

  public List<List<Integer>> starts(String board) {
    return List.of(tiles(board));
  }

  public void moves(String board, List<Integer> tiles, MoveList<List<Integer>> moves) {
    int gap = tiles.indexOf(0);
    if (gap >= 4) moves.add("U", swap(tiles, gap, gap - 4));
    if (gap < 8) moves.add("D", swap(tiles, gap, gap + 4));
    if (gap % 4 > 0) moves.add("L", swap(tiles, gap, gap - 1));
    if (gap % 4 < 3) moves.add("R", swap(tiles, gap, gap + 1));
  }

  static List<Integer> swap(List<Integer> tiles, int one, int other) {
    List<Integer> next = new ArrayList<>(tiles);
    Collections.swap(next, one, other);
    return next;
  }

  public boolean isGoal(String board, List<Integer> tiles) {
    return tiles.equals(NEVER);
  }

  public Answer answer(String board) {
    return Answer.cost().orElse("-1");
  }
}
