package breadth.examples;

import breadth.search.IndexTable;
import breadth.search.Search;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;

/** Reads positions of the {@link Fifteen} puzzle, and prints a best route for each. */
public final class FifteenCommand {
  private FifteenCommand() {}

  /** Returns the exit status. */
  static int run(Iterator<String> lines, PrintStream out, PrintStream err) {
    Search<Long> search = null;
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next().replace("\uFEFF", "").strip();
      if (line.isEmpty() || (number == 1 && line.matches("\\D*\t\\D*"))) {
        continue;
      }
      int[] tiles = tiles(line);
      if (tiles.length == 0) {
        err.println("examples: line " + number + " must hold each number from 0 to 15 once");
        return 2;
      }
      if (!Fifteen.isSolvable(tiles)) {
        out.println("unsolvable");
        continue;
      }
      if (search == null) {
        search = Fifteen.search(Fifteen.bound(pattern -> IndexTable.of(pattern).orElseThrow()));
      }
      Search<Long> position = search.parallel().from(Fifteen.state(tiles));
      out.println(position.routeTo(Fifteen.GOAL).orElseThrow().spell("UDLR"));
    }
    return 0;
  }

  /** A line's tiles, or none if it is wrong. In a table with tabs, they may be the last column. */
  public static int[] tiles(String line) {
    String last = line.substring(line.lastIndexOf('\t') + 1).strip();
    String[] words = (last.split("\\s+", -1).length == 16 ? last : line).split("\\s+", -1);
    int[] tiles =
        Arrays.stream(words)
            .mapToInt(word -> word.matches("[0-9]{1,2}") ? Integer.parseInt(word) : -1)
            .toArray();
    int[] sorted = Arrays.stream(tiles).sorted().toArray();
    return Arrays.equals(sorted, IntStream.range(0, 16).toArray()) ? tiles : new int[0];
  }
}
