package breadth.puzzles.flood;

/**
 * Plain search with no routes, 64 cells at a time and with no branch in the step. Only tiles that
 * hold some of the layer are visited, so time stays proportional to the cells on winding corridors
 * too. Property tests hold each use of it to the engine's answers.
 */
public final class Flood {
  private final Tiles tiles;
  private final Gait[] gaits;
  private final Wave[] waves;
  private boolean dry = true;

  /** For each posture: how it moves, and the cells where it can be. */
  public Flood(Tiles tiles, Gait[] gaits, long[]... floors) {
    this.tiles = tiles;
    this.gaits = gaits;
    waves = new Wave[gaits.length];
    for (int posture = 0; posture < waves.length; posture++) {
      waves[posture] = new Wave(floors[posture]);
    }
  }

  /** For someone who has one posture, 0, and steps one cell at a time. */
  public static Flood walking(Tiles tiles, long[] floor) {
    return new Flood(tiles, new Gait[] {new Gait(1, 1, 0, 1, 1, 0)}, floor);
  }

  /** Makes one cell, in one posture, the first layer. */
  public Flood from(int cell, int posture) {
    waves[posture].start(tiles.tile(cell), tiles.bit(cell));
    dry = false;
    return this;
  }

  /** How many more moves it takes to reach a cell of the floor; -1 if none do. */
  public int movesTo(int cell, int posture) {
    int tile = tiles.tile(cell);
    long bit = tiles.bit(cell);
    int moves = 0;
    for (; !waves[posture].hasReached(tile, bit); moves++) {
      if (dry) {
        return -1;
      }
      spread();
    }
    return moves;
  }

  public boolean isDry() {
    return dry;
  }

  /** Makes one move from the whole layer. */
  public void spread() {
    for (int posture = 0; posture < waves.length; posture++) {
      Gait gait = gaits[posture];
      waves[posture].moveVertically(
          gait.up(), gait.down(), tiles.across, waves[gait.afterVertical()]);
      waves[posture].moveSideways(gait.left(), gait.right(), waves[gait.afterSideways()]);
    }
    dry = true;
    for (Wave wave : waves) {
      dry &= wave.settle() == 0;
    }
  }

  /** Whether a walker's layer has a cell that another walker of the same floor has reached. */
  public boolean touches(Flood other) {
    return waves[0].touches(other.waves[0]);
  }

  /** Drops whatever of a walker's layer is on cells that have since been taken from its floor. */
  public void keepToFloor() {
    waves[0].keepToFloor();
  }
}
