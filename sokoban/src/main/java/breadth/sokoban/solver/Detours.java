package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/**
 * Shares the matching bound out among the boxes, so that what a few of them waste can be added to
 * what others do. Each target has a price, fixed by the start's matching (its dual solution), and a
 * box's potential is its least distance to a target less that price.
 *
 * <p>A push that lowers its box's potential by one is free. Any other is a detour of so many pushes
 * (its reduced cost), and so is ending on a target that was not the cheapest. Every solution takes
 * the pushes that the potentials promise, plus its detours.
 */
final class Detours {
  private final LoneBox lone;

  /** By a box's state, its potential and the detour of staying where it is for good. */
  private final int[] potentials;

  private final int[] endings;
  private final int[] ofPush;

  /** The least that the targets which are filled at the end can be priced at. */
  private final int allPrices;

  Detours(DirectedLevel level, LoneBox lone, WorkMeter meter) {
    this.lone = lone;
    int[] prices = prices(level, lone, meter);
    allPrices = Arrays.stream(prices).sorted().limit(level.boxes.length).sum();
    potentials = new int[lone.states()];
    endings = new int[lone.states()];
    for (int state = 0; state < potentials.length; state++) {
      meter.spendSteps(prices.length);
      int[] distances = lone.distances(state);
      potentials[state] = LowerBound.LOST;
      endings[state] = LowerBound.LOST;
      for (int target = 0; target < prices.length; target++) {
        if (distances[target] != LoneBox.NEVER) {
          potentials[state] = Math.min(potentials[state], distances[target] - prices[target]);
        }
      }
      for (int target = 0; target < prices.length; target++) {
        if (distances[target] == 0) {
          endings[state] = -prices[target] - potentials[state];
        }
      }
    }
    ofPush = new int[Steps.COUNT * level.floor.size];
    Arrays.setAll(ofPush, push -> detour(level, push));
  }

  /**
   * {@link LowerBound#LOST} if walls forbid the push, or the box could reach no target after it.
   */
  int of(int push) {
    return ofPush[push];
  }

  int potential(int box, int player) {
    return potentials[lone.state(box, player)];
  }

  /** The pushes that a position takes if no box makes a detour. */
  int pushesWithout(MutablePosition position) {
    long pushes = allPrices;
    for (int box : position.boxes) {
      int potential = potential(box, position.player);
      if (potential == LowerBound.LOST) {
        return LowerBound.LOST;
      }
      pushes += potential;
    }
    return (int) pushes;
  }

  /** Whether every box is on a target, and leaving them there is within so many detours. */
  boolean canEnd(MutablePosition position, int slack) {
    int left = slack;
    for (int i = 0; i < position.boxes.length && left >= 0; i++) {
      left -= endings[lone.state(position.boxes[i], position.player)];
    }
    return left >= 0;
  }

  private int detour(DirectedLevel level, int push) {
    int wall = level.floor.wall;
    int playerBefore = level.playerBefore(push);
    int playerAfter = level.playerAfter(push);
    if (level.to(push) == wall || playerBefore == wall || playerAfter == wall) {
      return LowerBound.LOST;
    }
    int after = potential(level.to(push), playerAfter);
    return after == LowerBound.LOST
        ? after
        : 1 + after - potential(DirectedLevel.from(push), playerBefore);
  }

  /**
   * Any prices would give a true bound. These give the best at the start, and lie midway between
   * the highest and the lowest that do, so that few pushes are free by chance.
   */
  private static int[] prices(DirectedLevel level, LoneBox lone, WorkMeter meter) {
    int size = level.targets.length;
    int[] boxes = level.startBoxes();
    int[][] rows = new int[size][];
    Matching matching = new Matching(size);
    for (int row = 0; row < size; row++) {
      rows[row] = row < boxes.length ? atStart(level, lone, boxes[row]) : new int[size];
      meter.spendSteps(matching.set(row, rows[row]));
    }
    int[] high = new int[size];
    int[] low = new int[size];
    for (boolean changed = matching.total() < LoneBox.NEVER; changed; ) {
      changed = false;
      for (int row = 0; row < size; row++) {
        meter.spendSteps(size);
        int own = matching.goalOf(row);
        for (int other = 0; other < size; other++) {
          int further = rows[row][other] - rows[row][own];
          if (high[other] > high[own] + further || low[own] < low[other] - further) {
            high[other] = Math.min(high[other], high[own] + further);
            low[own] = Math.max(low[own], low[other] - further);
            changed = true;
          }
        }
      }
    }
    // A price with the parity of its square makes every detour even.
    int[] prices = new int[size];
    for (int target = 0; target < size; target++) {
      int colour = level.floor.colour(level.targets[target]);
      prices[target] = 2 * Math.floorDiv(high[target] + low[target] - 2 * colour, 4) + colour;
    }
    return prices;
  }

  /** A box's distances at the start. Backwards, the player may begin on any side of it. */
  private static int[] atStart(DirectedLevel level, LoneBox lone, int box) {
    if (!level.isBackward) {
      return lone.distances(box, level.player);
    }
    int[] least = lone.distances(box, level.player).clone();
    for (int direction = 0; direction < Steps.COUNT; direction++) {
      int player = level.floor.next(box, direction);
      for (int target = 0; player != level.floor.wall && target < least.length; target++) {
        least[target] = Math.min(least[target], lone.distances(box, player)[target]);
      }
    }
    return least;
  }
}
