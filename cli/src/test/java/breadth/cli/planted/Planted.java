package breadth.cli.planted;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.StringTokenizer;

/**
 * Solutions as a student would write them, each with a choice of one mistake: {@code Planted PUZZLE
 * MISTAKE}. With the mistake {@code none} they are right.
 */
public final class Planted {
  static final int[] ROW = {-1, 1, 0, 0};
  static final int[] COLUMN = {0, 0, -1, 1};

  private static String mistake;
  private static boolean isFirstBoard;
  private static StringTokenizer words;

  private Planted() {}

  public static void main(String[] args) throws IOException {
    System.out.print(run(args[0], args[1], new String(System.in.readAllBytes(), UTF_8)));
  }

  /** Answers an input with no process of its own, which would take a hundred times as long. */
  public static String run(String puzzle, String planted, String input) {
    mistake = planted;
    isFirstBoard = true;
    words = new StringTokenizer(input);
    if (puzzle.equals("circuit") || puzzle.equals("nightmare")) {
      words.nextToken();
    }
    StringBuilder out = new StringBuilder();
    int number = 0;
    for (char[][] board = board(); board.length > 0; board = board()) {
      switch (puzzle) {
        case "bloxorz" -> out.append(new PlantedBloxorz(board).solve());
        case "matrix-distance" -> PlantedMatrix.solve(board, out);
        case "pushing-boxes" ->
            out.append("Maze #")
                .append(++number)
                .append('\n')
                .append(new PlantedBoxes(board).solve());
        case "circuit" -> out.append(PlantedCircuit.solve(board));
        default -> out.append(new PlantedNightmare(board).solve());
      }
      out.append('\n');
      isFirstBoard = false;
    }
    return out.toString();
  }

  static boolean makes(String name) {
    return mistake.equals(name);
  }

  /** Marks for this board, or under the mistake "stale" the last board's over again. */
  static boolean[] marks(boolean[] last, int size) {
    return makes("stale") && !isFirstBoard
        ? Arrays.copyOf(last, Math.max(size, last.length))
        : new boolean[size];
  }

  /** As row * width + column, from this place on; -1 if there is none. */
  static int find(char[][] board, char symbol, int from) {
    for (int i = from; i < board.length * board[0].length; i++) {
      if (board[i / board[0].length][i % board[0].length] == symbol) {
        return i;
      }
    }
    return -1;
  }

  static boolean isInside(char[][] board, int row, int column) {
    return row >= 0 && row < board.length && column >= 0 && column < board[0].length;
  }

  private static char[][] board() {
    if (!words.hasMoreTokens()) {
      return new char[0][];
    }
    char[][] board = new char[Integer.parseInt(words.nextToken())][];
    words.nextToken();
    for (int row = 0; row < board.length; row++) {
      board[row] = words.nextToken().toCharArray();
    }
    return board;
  }
}
