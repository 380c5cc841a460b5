package breadth.sokoban.solver;

/** What a best solution has the fewest of. Moves include pushes. */
public enum Measure {
  /** Pushes, then moves. */
  PUSHES_MOVES("pushes-moves"),
  /** Pushes alone, so the player's place within a region makes no difference. */
  PUSHES("pushes"),
  /** Moves, then pushes. */
  MOVES("moves");

  private final String label;

  Measure(String label) {
    this.label = label;
  }

  /** As typed on the command line. */
  public String label() {
    return label;
  }

  /** Both costs in one number, so that they add and compare together. */
  long cost(long pushes, long moves) {
    return switch (this) {
      case PUSHES_MOVES -> (pushes << Integer.SIZE) + moves;
      case PUSHES -> pushes << Integer.SIZE;
      case MOVES -> (moves << Integer.SIZE) + pushes;
    };
  }

  static long firstCost(long cost) {
    return cost >> Integer.SIZE;
  }
}
