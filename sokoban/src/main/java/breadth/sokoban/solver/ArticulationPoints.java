package breadth.sokoban.solver;

import breadth.puzzle.kernel.Steps;
import java.util.Arrays;

/**
 * Which side of a lone box the player is on, where the box cuts the floor in two. Those squares are
 * the floor's articulation points, and one depth-first search finds them all.
 */
final class ArticulationPoints {
  /** Walls keep the player from the box altogether. */
  static final int NONE = -1;

  private final Floor floor;

  /** The order in which the search enters each square, from 1. */
  private final int[] entered;

  /** The last square that is entered before the search leaves this one, by the same count. */
  private final int[] left;

  /** The square from which the search of this part of the floor began. */
  private final int[] root;

  /** A bit for each direction in which a box here cuts off all that the search found that way. */
  private final byte[] cuts;

  /** The direction of the square from which this one was entered. */
  private final byte[] back;

  private int clock;

  ArticulationPoints(Floor floor, byte[] walls) {
    this.floor = floor;
    entered = new int[floor.size];
    left = new int[floor.size];
    root = new int[floor.size];
    cuts = new byte[floor.size];
    back = new byte[floor.size];
    Arrays.setAll(root, square -> square);
    int[] low = new int[floor.size];
    byte[] tried = new byte[floor.size];
    for (int square = 0; square < floor.size; square++) {
      if (walls[square] == 0 && entered[square] == 0) {
        search(square, walls, low, tried);
      }
    }
  }

  /** A direction from the box, the same for all squares between which the player can walk. */
  int sideOf(int box, int player) {
    if (root[box] != root[player]) {
      return NONE;
    }
    for (int ways = cuts[box]; ways != 0; ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      int child = floor.next(box, direction);
      if (entered[child] <= entered[player] && entered[player] <= left[child]) {
        return direction;
      }
    }
    return back[box];
  }

  /** Tarjan's search, in a loop because a corridor may be longer than the stack is deep. */
  private void search(int start, byte[] walls, int[] low, byte[] tried) {
    low[start] = entered[start] = ++clock;
    for (int square = start; square != start || tried[start] < Steps.COUNT; ) {
      if (tried[square] == Steps.COUNT) {
        int parent = floor.next(square, back[square]);
        left[square] = clock;
        low[parent] = Math.min(low[parent], low[square]);
        if (low[square] >= entered[parent]) {
          cuts[parent] |= (byte) (1 << Steps.opposite(back[square]));
        }
        square = parent;
        continue;
      }
      int direction = tried[square]++;
      int next = floor.next(square, direction);
      if (walls[next] == 0 && entered[next] != 0) {
        low[square] = Math.min(low[square], entered[next]);
      } else if (walls[next] == 0) {
        low[next] = entered[next] = ++clock;
        root[next] = start;
        back[next] = (byte) Steps.opposite(direction);
        square = next;
      }
    }
  }
}
