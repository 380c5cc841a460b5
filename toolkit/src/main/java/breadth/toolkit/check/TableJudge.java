package breadth.toolkit.check;

import breadth.puzzle.Answer;
import breadth.puzzle.Grid;
import breadth.puzzle.input.Words;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.solve.DistanceList;
import breadth.toolkit.solve.Result;
import breadth.toolkit.solve.Solver;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Names the first wrong distance. The verdict's answer is every word, with single spaces between.
 */
final class TableJudge {
  private TableJudge() {}

  static Verdict judge(Game<?, ?> game, OutputText text, Limits limits) {
    Outcome<Result> best = Solver.result(game, limits);
    int size =
        game.answer().listed().map(List::size).orElseGet(() -> cells(game.grid().orElseThrow()));
    StringJoiner theirs = new StringJoiner(" ");
    Verdict.Kind kind = Verdict.Kind.RIGHT;
    String reason = "right";
    for (int place = 0; place < size; place++) {
      String word = text.nextWord();
      if (!word.isEmpty()) {
        theirs.add(word);
      }
      if (kind == Verdict.Kind.RIGHT
          && best instanceof Outcome.Found<Result> found
          && found.value() instanceof DistanceList right
          && !word.equals(right.word(place))) {
        kind = fault(word, game.answer());
        reason =
            word.isEmpty()
                ? "the output ends before " + right.name(place)
                : right.name(place)
                    + " is "
                    + Words.quote(word)
                    + ", but its distance is "
                    + Words.printable(right.word(place));
      }
    }
    return best instanceof Outcome.Stopped<Result> stop
        ? Verdict.undecided("", stop, theirs.toString())
        : new Verdict(kind, reason, theirs.toString());
  }

  private static int cells(Grid grid) {
    return grid.layers() * grid.rows() * grid.columns();
  }

  private static Verdict.Kind fault(String word, Answer answer) {
    if (word.isEmpty()) {
      return Verdict.Kind.MISSING;
    }
    boolean isReadable =
        word.matches("0|-?[1-9][0-9]*") || answer.impossible().equals(Optional.of(word));
    return isReadable ? Verdict.Kind.WRONG_NUMBER : Verdict.Kind.MALFORMED;
  }
}
