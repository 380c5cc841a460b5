import breadth.puzzle.*;
import java.util.List;

/** A 4x3 sliding puzzle that cannot be won, so that every state is searched. */
public class SlideLayout implements Puzzle<Layout, Layout> {
  static final Layout NEVER = new Layout(4, "AAAABBCCDEFx");

  public Format<Layout> input() {
    return Format.of(in -> new Layout(4, in.permutation("AAABBBCCDEFx")));
  }

  public List<Layout> starts(Layout board) {
    return List.of(board);
  }

  public void moves(Layout board, Layout tiles, MoveList<Layout> moves) {
    Cell gap = tiles.find('x');
    for (Direction way : Direction.FOUR) {
      if (tiles.contains(gap.step(way))) {
        moves.add(way.letter(), tiles.swap(gap, gap.step(way)));
      }
    }
  }

  public boolean isGoal(Layout board, Layout tiles) {
    return tiles.equals(NEVER);
  }

  public Answer answer(Layout board) {
    return Answer.cost().orElse("-1");
  }
}
