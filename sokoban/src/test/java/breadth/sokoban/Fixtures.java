package breadth.sokoban;

import breadth.search.Limits;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.OutputLines;
import breadth.toolkit.solve.Solver;
import java.util.ArrayList;
import java.util.List;

final class Fixtures {
  static final Limits NONE = Limits.defaults();

  private Fixtures() {}

  static Problem sokoban(String measure) {
    return new Problem("sokoban", new Sokoban().measures().get(measure));
  }

  /** What {@code solve} prints. */
  static String output(Problem puzzle, Lines file) {
    List<String> lines = new ArrayList<>();
    int number = 0;
    for (Game<?, ?> game : puzzle.reader(file).all()) {
      lines.addAll(OutputLines.of(game, ++number, Solver.result(game, NONE)));
    }
    return String.join("\n", lines);
  }

  /** Test tables write a line break as a bar. */
  static Lines file(String text) {
    return Lines.of("f", text.replace('|', '\n'));
  }
}
