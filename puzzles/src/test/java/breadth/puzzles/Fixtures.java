package breadth.puzzles;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import breadth.puzzles.catalog.Catalog;
import breadth.search.Limits;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class Fixtures {
  static final Limits NONE = Limits.defaults();

  private Fixtures() {}

  /** By name, and perhaps a measure after a space. */
  static Problem puzzle(String name) {
    String[] words = name.split(" ", -1);
    BuiltIn<?, ?> puzzle =
        Catalog.puzzles().stream()
            .filter(known -> known.name().equals(words[0]))
            .findFirst()
            .orElseThrow();
    return words.length == 1
        ? Problem.of(puzzle)
        : new Problem(words[0], puzzle.measures().get(words[1]));
  }

  /** Outside test data, which is not ours to ship. Skips the test where it is missing. */
  static Path corpus(String name) {
    Path path = Path.of(System.getProperty("project.root"), "../shared/corpus", name);
    assumeTrue(Files.exists(path), "no outside test data at " + path);
    return path;
  }

  /** What {@code solve} prints. */
  static String output(Problem puzzle, Lines file, boolean byKernel) {
    List<String> lines = new ArrayList<>();
    int number = 0;
    for (Game<?, ?> game : puzzle.reader(file).all()) {
      lines.addAll(
          OutputLines.of(
              game, ++number, byKernel ? Solver.result(game, NONE) : Solver.solve(game, NONE)));
    }
    return String.join("\n", lines);
  }

  static List<String> answer(Game<?, ?> game) {
    return OutputLines.of(game, 1, Solver.result(game, NONE));
  }

  /** The JSON of a solution, if there is one. */
  static Optional<Map<String, Object>> evidence(Game<?, ?> game) {
    return Solver.solve(game, NONE).answer().map(best -> best.evidence().asMap());
  }

  /** Test tables write a line break as a bar. */
  static Lines file(String text) {
    return Lines.of("f", text.replace('|', '\n'));
  }
}
