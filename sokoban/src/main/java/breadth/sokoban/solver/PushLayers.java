package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import breadth.search.Frontier;
import breadth.search.Limits;
import breadth.search.Moves;
import breadth.search.Search;
import java.util.Arrays;

/**
 * The solver's pushes and its first bound, searched breadth first so that they can be watched. The
 * solver's own layers would show little: they go by estimate, and fold mirror images together. Here
 * a key is plain: the boxes' squares in rising order, then the player's.
 */
public final class PushLayers {
  private final Floor floor;
  private final LowerBound bound;
  private final PushGenerator listed;
  private final int[] candidates;
  private final int boxCount;
  private final long mostPushes;
  private final Frontier<long[]> frontier;
  private int pushes = -1;

  /**
   * Leaves out positions which, by the bound, cannot be solved within {@code mostPushes} in all.
   */
  public PushLayers(Floor floor, int[] boxes, int player, long mostPushes, Limits limits) {
    this.floor = floor;
    this.mostPushes = mostPushes;
    boxCount = boxes.length;
    bound = new LowerBound(new DirectedLevel(floor, boxes, player), new WorkMeter(limits));
    listed = new PushGenerator(bound);
    candidates = new int[Steps.COUNT * boxCount];
    frontier =
        Search.ofKeys(boxCount + 1, this::moves)
            .from(key(boxes, player))
            .limits(limits)
            .leanFrontier();
  }

  /** Settles the positions after one more push; the first call settles the start. */
  public boolean advance() {
    pushes++;
    return frontier.advance();
  }

  public long size() {
    return frontier.layer().size();
  }

  /** For each square, how many of this layer's positions have a box on it. */
  public int[] boxCounts() {
    int[] counts = new int[floor.size];
    for (long[] key : frontier.states()) {
      for (int box : boxes(key)) {
        counts[box]++;
      }
    }
    return counts;
  }

  public boolean holdsSolution() {
    return frontier.states().stream().anyMatch(key -> floor.areGoals(boxes(key)));
  }

  /** Whether no push leads from this square to any goal. */
  public boolean isDead(int square) {
    return !bound.lone.isAlive(square);
  }

  private void moves(long[] key, Moves<long[]> moves) {
    int[] boxes = boxes(key);
    int player = (int) key[boxCount];
    MutablePosition position = new MutablePosition(floor, boxes, player);
    int count = listed.all(position, PushGenerator.ANY_DETOUR, candidates);
    for (int i = 0; i < count; i++) {
      int from = DirectedLevel.from(candidates[i]);
      int to = bound.level.to(candidates[i]);
      position.moveBox(from, to, from);
      int left = bound.matching.of(position);
      if (left != LowerBound.LOST && (long) pushes + left <= mostPushes) {
        int[] after = position.boxes.clone();
        Arrays.sort(after);
        moves.add(DirectedLevel.direction(candidates[i]), key(after, from));
      }
      position.moveBox(to, from, player);
    }
  }

  private long[] key(int[] boxes, int player) {
    long[] key = new long[boxCount + 1];
    Arrays.setAll(key, i -> i < boxCount ? boxes[i] : player);
    return key;
  }

  private int[] boxes(long[] key) {
    int[] boxes = new int[boxCount];
    Arrays.setAll(boxes, i -> (int) key[i]);
    return boxes;
  }
}
