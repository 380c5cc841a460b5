package breadth.sokoban.solver;

import java.util.Arrays;

/**
 * The cheapest way to give each box a goal of its own (the Hungarian method). A push changes one
 * box's distances, and repairing the matching for that takes one shortest path, not a fresh start.
 */
final class Matching {
  private final int size;

  /** Each row's cost for each goal. Spare goals go to rows of zeros. */
  private final int[][] rows;

  private final int[] goalOf;
  private final int[] rowOf;

  /** Prices under which every row already has its cheapest goal. */
  private final long[] prices;

  private final long[] distance;
  private final int[] via;

  /** The goals, those settled by the last search first. */
  private final int[] order;

  private int settled;
  private long total;

  Matching(int goals) {
    size = goals;
    rows = new int[size][];
    Arrays.fill(rows, new int[size]);
    goalOf = new int[size];
    Arrays.setAll(goalOf, row -> row);
    rowOf = goalOf.clone();
    order = goalOf.clone();
    prices = new long[size];
    distance = new long[size];
    via = new int[size];
  }

  long total() {
    return total;
  }

  int goalOf(int row) {
    return goalOf[row];
  }

  /**
   * No more than the total would be if this row had these costs. The prices show it at a glance.
   */
  long leastTotalWith(int row, int[] costs) {
    long least = Long.MAX_VALUE;
    for (int goal = 0; goal < size; goal++) {
      least = Math.min(least, costs[goal] - prices[goal]);
    }
    return totalWithout(row) + least;
  }

  private long totalWithout(int row) {
    return total - (rows[row][goalOf[row]] - prices[goalOf[row]]);
  }

  /** Gives a row new costs. Returns how many steps the repair took. */
  int set(int row, int[] costs) {
    if (rows[row] == costs) {
      return 0;
    }
    total = totalWithout(row) + shortestPath(row, costs);
    rows[row] = costs;
    int goal = goalOf[row];
    for (int i = 0; i < settled; i++) {
      prices[order[i]] += distance[order[i]] - distance[goal];
    }
    for (int taker = -1; taker != row; ) {
      taker = via[goal];
      int given = goalOf[taker];
      goalOf[taker] = goal;
      rowOf[goal] = taker;
      goal = given;
    }
    return size * (settled + 1);
  }

  /** Dijkstra's search from the changed row, by way of rows that swap goals, to the goal it had. */
  private long shortestPath(int row, int[] costs) {
    int freed = goalOf[row];
    Arrays.fill(distance, Long.MAX_VALUE);
    int from = row;
    int[] fromCosts = costs;
    long base = 0;
    for (settled = 0; ; settled++) {
      int nearest = settled;
      long least = Long.MAX_VALUE;
      for (int i = settled; i < size; i++) {
        int goal = order[i];
        long through = base + fromCosts[goal] - prices[goal];
        if (through < distance[goal]) {
          distance[goal] = through;
          via[goal] = from;
        }
        if (distance[goal] < least) {
          least = distance[goal];
          nearest = i;
        }
      }
      if (distance[freed] == least) {
        return least;
      }
      int goal = order[nearest];
      order[nearest] = order[settled];
      order[settled] = goal;
      from = rowOf[goal];
      fromCosts = rows[from];
      base = least - (fromCosts[goal] - prices[goal]);
    }
  }
}
