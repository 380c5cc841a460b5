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

  /** For each move, its position, if the tree tells that. The others are looked up. */
  private int[] targets = {};

  private final StateBuffer unknown = StateBuffer.withoutParents();

  /** In a plain search, each state's children follow those of the state before. */
  private int nextChild;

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
    findInTree();
    positions.prefetch(unknown.states, 0, unknown.size);
    for (int i = 0, move = 0; i < count; i++) {
      for (; move < ends[i]; move++) {
        int to =
            targets[move] != Positions.ABSENT ? targets[move] : positions.of(moves.states[move]);
        if (to != Positions.ABSENT) {
          accept(froms[i], move, to);
        }
      }
    }
    count = 0;
    moves.size = 0;
  }

  /** Most moves lead to the state's parent or to its next child, and those need no table. */
  private void findInTree() {
    SearchTree tree = layers.tree;
    targets = targets.length < moves.size ? new int[moves.states.length] : targets;
    unknown.size = 0;
    for (int i = 0, move = 0; i < count; i++) {
      while (nextChild < tree.size() && tree.parents.get(nextChild) < froms[i]) {
        nextChild++;
      }
      int parent = Math.max(0, tree.parents.get(froms[i]));
      for (; move < ends[i]; move++) {
        long code = moves.states[move];
        if (code == tree.states.get(parent)) {
          targets[move] = parent;
        } else if (nextChild < tree.size() && code == tree.states.get(nextChild)) {
          targets[move] = nextChild++;
        } else {
          targets[move] = Positions.ABSENT;
          unknown.append(code, SearchTree.NO_PARENT);
        }
      }
    }
  }
}
