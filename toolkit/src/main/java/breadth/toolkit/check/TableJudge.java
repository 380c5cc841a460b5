package breadth.toolkit.check;

import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.solve.Result;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.TableSolution;
import java.util.Optional;
import java.util.StringJoiner;

/** Names the first wrong cell. The verdict's answer is every word, with single spaces between. */
final class TableJudge {
  private TableJudge() {}

  static Verdict judge(Game<?, ?> game, OutputText text, Limits limits) {
    Outcome<Result> best = Solver.result(game, limits);
    Grid grid = game.grid().orElseThrow();
    StringJoiner theirs = new StringJoiner(" ");
    Verdict.Kind kind = Verdict.Kind.RIGHT;
    String reason = "right";
    for (int i = 0; i < grid.padded().rows() * grid.columns(); i++) {
      int row = i / grid.columns();
      Cell cell = new Cell(row % grid.rows(), i % grid.columns(), row / grid.rows());
      String word = text.nextWord();
      if (word.isEmpty()) {
        boolean isFirst = kind == Verdict.Kind.RIGHT;
        return new Verdict(
            isFirst ? Verdict.Kind.MISSING : kind,
            isFirst ? "the output ends before " + name(row, cell) : reason,
            theirs.toString());
      }
      theirs.add(word);
      if (kind == Verdict.Kind.RIGHT
          && best instanceof Outcome.Found<Result> found
          && found.value() instanceof TableSolution table
          && !word.equals(table.word(cell))) {
        boolean isReadable =
            word.matches("0|-?[1-9][0-9]*") || game.answer().impossible().equals(Optional.of(word));
        kind = isReadable ? Verdict.Kind.WRONG_NUMBER : Verdict.Kind.MALFORMED;
        reason =
            name(row, cell)
                + " is "
                + Words.quote(word)
                + ", but its distance is "
                + Words.printable(table.word(cell));
      }
    }
    return best instanceof Outcome.Stopped<Result> stop
        ? Verdict.undecided("", stop, theirs.toString())
        : new Verdict(kind, reason, theirs.toString());
  }

  private static String name(int row, Cell cell) {
    return "row " + (row + 1) + ", column " + (cell.column() + 1);
  }
}
