package breadth.cli.planted;

import static breadth.cli.planted.Planted.makes;

import java.util.Arrays;

final class PlantedMatrix {
  private PlantedMatrix() {}

  static void solve(char[][] board, StringBuilder out) {
    int width = board[0].length;
    int[] distance = new int[board.length * width];
    Arrays.fill(distance, -1);
    int[] queue = new int[makes("small-queue") ? 500 : distance.length];
    int tail = 0;
    for (int one = Planted.find(board, '1', 0);
        one >= 0;
        one = makes("one-source") ? -1 : Planted.find(board, '1', one + 1)) {
      distance[one] = 0;
      queue[tail++] = one;
    }
    for (int head = 0; head < tail; head++) {
      for (int way = 0; way < 4; way++) {
        int row = queue[head] / width + Planted.ROW[way];
        int column = queue[head] % width + Planted.COLUMN[way];
        int next = row * width + column;
        boolean inside =
            makes("wraps-around")
                ? next >= 0 && next < distance.length
                : Planted.isInside(board, row, column);
        if (inside && distance[next] < 0) {
          distance[next] = distance[queue[head]] + 1;
          queue[tail++] = next;
        }
      }
    }
    for (int i = 0; i < distance.length; i++) {
      out.append(distance[i]).append(i % width == width - 1 ? '\n' : ' ');
    }
  }
}
