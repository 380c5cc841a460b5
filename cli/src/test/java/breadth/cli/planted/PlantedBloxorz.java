package breadth.cli.planted;

import static breadth.cli.planted.Planted.makes;

import java.util.ArrayDeque;
import java.util.Queue;

final class PlantedBloxorz {
  private final char[][] board;

  private static boolean[] seen = {};

  PlantedBloxorz(char[][] board) {
    this.board = board;
  }

  String solve() {
    int width = board[0].length;
    int first = Planted.find(board, 'X', 0);
    int second = Planted.find(board, 'X', first + 1);
    seen = Planted.marks(seen, 3 * board.length * width);
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {first, second < 0 || makes("always-standing") ? first : second, 0});
    while (!queue.isEmpty()) {
      int[] block = queue.remove();
      if (block[0] == block[1] && at(block[0]) == 'O') {
        return String.valueOf(block[2]);
      }
      for (int step : new int[] {-width, width, -1, 1}) {
        int front = (step < 0 ? block[0] : block[1]) + step;
        int a =
            block[0] == block[1] || block[1] - block[0] == Math.abs(step) ? front : block[0] + step;
        int b =
            block[0] == block[1]
                ? front + step
                : block[1] - block[0] == Math.abs(step) ? front : block[1] + step;
        if (at(a) != '#'
            && at(b) != '#'
            && (a != b || at(a) != 'E' || makes("fragile-forgotten"))) {
          int state = 3 * Math.min(a, b) + Math.min(2, Math.abs(a - b));
          if (!seen[state]) {
            seen[state] = true;
            queue.add(new int[] {Math.min(a, b), Math.max(a, b), block[2] + 1});
          }
        }
      }
    }
    return "Impossible";
  }

  private char at(int cell) {
    return board[cell / board[0].length][cell % board[0].length];
  }
}
