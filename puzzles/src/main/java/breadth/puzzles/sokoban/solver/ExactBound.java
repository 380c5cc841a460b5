package breadth.puzzles.sokoban.solver;

/** The true number of pushes, from endgames of all the boxes. */
final class ExactBound implements Bound {
  private final Endgames endgames;
  private int[] boxes = {};

  ExactBound(Endgames endgames) {
    this.endgames = endgames;
  }

  @Override
  public int of(int[] boxes, int player, byte[] blocked) {
    this.boxes = boxes;
    return endgames.pushes(endgames.sets.number(boxes), player);
  }

  @Override
  public int afterPush(int from, int to, byte[] blocked) {
    return endgames.pushes(endgames.sets.numberAfter(boxes, from, to), from);
  }

  @Override
  public boolean isExact() {
    return true;
  }
}
