package breadth.cli.planted;

import static breadth.cli.planted.Planted.makes;

import java.util.ArrayDeque;
import java.util.Queue;

final class PlantedNightmare {
  private final boolean[] seen;
  private final char[][] board;
  private final int width;
  private final int[] ghosts;
  private int second;

  PlantedNightmare(char[][] board) {
    this.board = board;
    width = board[0].length;
    seen = new boolean[2 * board.length * width];
    int first = Planted.find(board, 'Z', 0);
    ghosts = new int[] {first, makes("one-ghost") ? first : Planted.find(board, 'Z', first + 1)};
  }

  int solve() {
    Queue<Integer> boy = start('M', 0);
    Queue<Integer> girl = start('G', 1);
    for (second = 1; !boy.isEmpty() && !girl.isEmpty(); second++) {
      for (int step = 0; step < 4; step++) {
        if (step < 3 ? step(boy, 0) : step(girl, 1)) {
          return second;
        }
      }
    }
    return -1;
  }

  private Queue<Integer> start(char symbol, int who) {
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(Planted.find(board, symbol, 0));
    seen[2 * queue.element() + who] = true;
    return queue;
  }

  private boolean step(Queue<Integer> queue, int who) {
    for (int count = queue.size(); count > 0; count--) {
      int cell = queue.remove();
      boolean caught = !isFree(cell / width, cell % width) && !makes("never-caught-standing");
      for (int way = 0; way < 4 && !caught; way++) {
        int row = cell / width + Planted.ROW[way];
        int column = cell % width + Planted.COLUMN[way];
        int next = row * width + column;
        if (isFree(row, column) && !seen[2 * next + who]) {
          if (seen[2 * next + 1 - who]) {
            return true;
          }
          seen[2 * next + who] = true;
          queue.add(next);
        }
      }
    }
    return false;
  }

  private boolean isFree(int row, int column) {
    for (int ghost : ghosts) {
      int distance = Math.abs(row - ghost / width) + Math.abs(column - ghost % width);
      if (distance < 2 * second + (makes("off-by-one") ? 0 : 1)) {
        return false;
      }
    }
    return Planted.isInside(board, row, column) && board[row][column] != 'X';
  }
}
