package breadth.puzzles.naive;

import java.util.Arrays;
import java.util.List;

/** Goes over every tile again and again, until no corner gets cheaper. */
public final class NaiveCircuit {
  private static final int NEVER = 1 << 20;

  private NaiveCircuit() {}

  /** -1 if there is no solution. */
  public static int turns(List<String> rows) {
    int columns = rows.get(0).length();
    int[] turns = new int[(rows.size() + 1) * (columns + 1)];
    Arrays.fill(turns, 1, turns.length, NEVER);
    for (int[] before = {}; !Arrays.equals(before, turns); ) {
      before = turns.clone();
      for (Cell tile : Cell.all(rows, "/\\")) {
        int corner = tile.row() * (columns + 1) + tile.column();
        boolean slash = tile.in(rows, ' ') == '/';
        join(turns, corner, corner + columns + 2, slash ? 1 : 0);
        join(turns, corner + 1, corner + columns + 1, slash ? 0 : 1);
      }
    }
    return turns[turns.length - 1] == NEVER ? -1 : turns[turns.length - 1];
  }

  private static void join(int[] turns, int a, int b, int cost) {
    turns[a] = Math.min(turns[a], turns[b] + cost);
    turns[b] = Math.min(turns[b], turns[a] + cost);
  }
}
