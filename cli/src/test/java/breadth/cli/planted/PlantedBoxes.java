package breadth.cli.planted;

import static breadth.cli.planted.Planted.makes;

import java.util.PriorityQueue;

final class PlantedBoxes {
  private final char[][] board;

  private record Step(int person, int box, long price, char letter, Step before)
      implements Comparable<Step> {
    @Override
    public int compareTo(Step other) {
      return Long.compare(price, other.price);
    }
  }

  PlantedBoxes(char[][] board) {
    this.board = board;
  }

  String solve() {
    int cells = board.length * board[0].length;
    int target = Planted.find(board, 'T', 0);
    boolean[] seen = new boolean[cells * cells];
    boolean[] hadBox = new boolean[cells];
    PriorityQueue<Step> queue = new PriorityQueue<>();
    queue.add(new Step(Planted.find(board, 'S', 0), Planted.find(board, 'B', 0), 0, ' ', null));
    while (!queue.isEmpty()) {
      Step at = queue.remove();
      if (at.box == target) {
        StringBuilder route = new StringBuilder();
        for (Step step = at; step.before != null; step = step.before) {
          route.append(step.letter);
        }
        return route.reverse().toString();
      }
      if (seen[at.person * cells + at.box]) {
        continue;
      }
      seen[at.person * cells + at.box] = true;
      hadBox[at.box] = true;
      for (int way = 0; way < 4; way++) {
        int person = next(at.person, way);
        int box = person == at.box ? next(at.box, way) : at.box;
        if (person >= 0 && box == at.box) {
          queue.add(new Step(person, box, at.price + 1, "nswe".charAt(way), at));
        } else if (person >= 0 && box >= 0 && !(makes("side-forgotten") && hadBox[box])) {
          queue.add(new Step(person, box, at.price + pushPrice(), "NSWE".charAt(way), at));
        }
      }
    }
    return "Impossible.";
  }

  private static int pushPrice() {
    if (makes("fewest-moves")) {
      return 1;
    }
    return makes("cheap-push") ? 50 : 1_000_000;
  }

  private int next(int cell, int way) {
    int row = cell / board[0].length + Planted.ROW[way];
    int column = cell % board[0].length + Planted.COLUMN[way];
    boolean inside = Planted.isInside(board, row, column) && !(makes("off-by-one") && row == 19);
    return inside && board[row][column] != '#' ? row * board[0].length + column : -1;
  }
}
