package breadth.puzzle.kernel;

/** The four steps, as move numbers. Their order is the one that breaks ties between routes. */
public final class Steps {
  public static final int UP = 0;
  public static final int DOWN = 1;
  public static final int LEFT = 2;
  public static final int RIGHT = 3;
  public static final int COUNT = 4;

  private Steps() {}

  public static int opposite(int direction) {
    return direction ^ 1;
  }
}
