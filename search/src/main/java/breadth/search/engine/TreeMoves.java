package breadth.search.engine;

/**
 * The moves of a batch of settled states, and the positions that they lead to. Those are looked up
 * together, so that their cache misses overlap.
 */
abstract class TreeMoves {
  final MoveBuffer moves = MoveBuffer.withDetails();
  private final Layers<?> layers;
  private final Positions positions;
  private final int[] froms = new int[Expander.BATCH];
  private final int[] ends = new int[Expander.BATCH];
  private int count;

  /** Takes a move that leads to a settled state. Its costs are in {@link #moves}. */
  abstract void accept(int from, int move, int to);

  TreeMoves(Layers<?> layers, Positions positions) {
    this.layers = layers;
    this.positions = positions;
  }

  /** Lists the moves from a position. They are accepted now, or with a later batch. */
  void add(int position) {
    moves.listMore(layers.coding.space(), layers.tree.states.get(position), position);
    froms[count] = position;
    ends[count++] = moves.size;
    if (count == froms.length) {
      flush();
    }
  }

  void flush() {
    layers.budget.checkClock();
    positions.prefetch(moves.states, 0, moves.size);
    for (int i = 0, move = 0; i < count; i++) {
      for (; move < ends[i]; move++) {
        int to = positions.of(moves.states[move]);
        if (to != Positions.ABSENT) {
          accept(froms[i], move, to);
        }
      }
    }
    count = 0;
    moves.size = 0;
  }
}
