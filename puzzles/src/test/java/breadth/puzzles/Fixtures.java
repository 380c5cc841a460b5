package breadth.puzzles;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import breadth.puzzles.catalog.Catalog;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.Lines;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class Fixtures {
  private Fixtures() {}

  static Puzzle<?> puzzle(String name) {
    return Catalog.PUZZLES.stream()
        .filter(puzzle -> puzzle.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Outside test data, which is not ours to ship. Skips the test where it is missing. */
  static Path corpus(String name) {
    Path path = Path.of(System.getProperty("project.root"), "../shared/corpus", name);
    assumeTrue(Files.exists(path), "no outside test data at " + path);
    return path;
  }

  /** What {@code solve} prints. */
  static <B extends Board> String output(Puzzle<B> puzzle, Lines file, Effort effort) {
    List<String> lines = new ArrayList<>();
    int number = 0;
    for (B board : puzzle.reader(file).all()) {
      List<String> answer =
          puzzle
              .solve(board, effort)
              .answer()
              .map(Solution::answer)
              .orElse(List.of(puzzle.impossible()));
      lines.addAll(puzzle.frame(++number, board.title(), answer));
    }
    return String.join("\n", lines);
  }

  /** Test tables write a line break as a bar. */
  static Lines file(String text) {
    return Lines.of("f", text.replace('|', '\n'));
  }
}
