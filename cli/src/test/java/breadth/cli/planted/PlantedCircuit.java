package breadth.cli.planted;

import static breadth.cli.planted.Planted.makes;

import java.util.ArrayDeque;
import java.util.Deque;

final class PlantedCircuit {
  private static boolean[] seen = {};

  private PlantedCircuit() {}

  static String solve(char[][] board) {
    int width = board[0].length + 1;
    seen = Planted.marks(seen, (board.length + 1) * width);
    Deque<int[]> queue = new ArrayDeque<>();
    queue.add(new int[3]);
    while (!queue.isEmpty()) {
      int[] at = queue.remove();
      if (at[0] == board.length && at[1] == width - 1) {
        return String.valueOf(at[2]);
      }
      if (seen[at[0] * width + at[1]] && !makes("marked-on-entering")) {
        continue;
      }
      seen[at[0] * width + at[1]] = true;
      for (int way = 0; way < (makes("never-upwards") ? 2 : 4); way++) {
        int up = way / 2;
        int left = way % 2;
        int[] next = {at[0] + 1 - 2 * up, at[1] + 1 - 2 * left, at[2]};
        if (Planted.isInside(board, at[0] - up, at[1] - left) && !seen[next[0] * width + next[1]]) {
          seen[next[0] * width + next[1]] = makes("marked-on-entering");
          if (board[at[0] - up][at[1] - left] == (up == left ? '\\' : '/')) {
            queue.addFirst(next);
          } else {
            next[2]++;
            queue.addLast(next);
          }
        }
      }
    }
    return "NO SOLUTION";
  }
}
