package breadth.sokoban.solver;

import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Numbers every set of so many live squares, from 0 with no gaps (the combinatorial number system).
 */
final class BoxSetIndex {
  final int boxes;
  private final int[] live;

  /** {@code weights[k][square]} is what that square adds to a set's number as its k-th lowest. */
  private final int[][] weights;

  private final int count;

  /** There must be few enough sets to count in an int. */
  BoxSetIndex(Floor floor, LoneBox lone, int boxes) {
    this.boxes = boxes;
    live = IntStream.range(0, floor.size).filter(lone::isAlive).toArray();
    weights = new int[boxes][floor.size];
    int[] choose = new int[boxes + 1];
    choose[0] = 1;
    for (int square : live) {
      for (int k = boxes; k > 0; k--) {
        weights[k - 1][square] = choose[k];
        choose[k] = (int) Math.min(Integer.MAX_VALUE, (long) choose[k] + choose[k - 1]);
      }
    }
    count = choose[boxes];
  }

  /** How many ways there are to choose k of n, roughly if that is huge. */
  static double choose(int n, int k) {
    double ways = 1;
    for (int i = 0; i < k; i++) {
      ways = ways * (n - i) / (i + 1);
    }
    return ways;
  }

  int count() {
    return count;
  }

  int weight(int rank, int square) {
    return weights[rank][square];
  }

  /** The number of a sorted set after one of its boxes has moved. */
  int numberAfter(int[] sorted, int from, int to) {
    int number = 0;
    int rank = 0;
    int waiting = to;
    for (int square : sorted) {
      if (square > waiting) {
        number += weights[rank++][waiting];
        waiting = Integer.MAX_VALUE;
      }
      if (square != from) {
        number += weights[rank++][square];
      }
    }
    return rank < boxes ? number + weights[rank][waiting] : number;
  }

  int number(int[] sorted) {
    return numberAfter(sorted, sorted[0], sorted[0]);
  }

  /** Fills the array with a set's squares, in rising order. */
  void squares(int number, int[] sorted) {
    int rest = number;
    int place = live.length;
    for (int rank = boxes - 1; rank >= 0; rank--) {
      do {
        place--;
      } while (weights[rank][live[place]] > rest);
      sorted[rank] = live[place];
      rest -= weights[rank][live[place]];
    }
  }

  /** Visits each way to put the boxes on goals, in one array that is reused. */
  void forEachOnGoals(Floor floor, Consumer<int[]> action) {
    putOnGoals(floor.goals, new int[boxes], 0, 0, action);
  }

  private void putOnGoals(int[] goals, int[] chosen, int rank, int first, Consumer<int[]> action) {
    if (rank == boxes) {
      action.accept(chosen);
      return;
    }
    for (int goal = first; goal <= goals.length - boxes + rank; goal++) {
      chosen[rank] = goals[goal];
      putOnGoals(goals, chosen, rank + 1, goal + 1, action);
    }
  }
}
