package breadth.toolkit.check;

import breadth.puzzle.Grid;
import breadth.search.Outcome;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.OutputText;
import breadth.toolkit.solve.DistanceList;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.Solver;
import java.util.List;

/**
 * Reads distances, and names the first wrong one. The verdict's answer is every word, with single
 * spaces between.
 */
final class TableReader<S> implements AnswerReader<S> {
  private final OutputText text;
  private final Outcome<Optimum> best;
  private final String unreached;
  private final int size;
  private final int rows;

  TableReader(Game<?, S> game, OutputText text, Strictness strictness) {
    this.text = text;
    best = Solver.result(game, strictness.limits().startingNow());
    unreached =
        OutputText.words(game.answer().impossible().orElse("-1"), !strictness.routesForNumbers());
    if (game.answer().listed().isPresent()) {
      size = game.answer().listed().get().size();
      rows = game.answer().separator().orElse("").contains("\n") ? size : Math.min(size, 1);
    } else {
      Grid grid = game.grid().orElseThrow();
      rows = grid.layers() * grid.rows();
      size = rows * grid.columns();
    }
  }

  @Override
  public List<Reading<S>> right(int from, boolean stopsAtLineEnd) {
    Reading<S> reading = read(from, Integer.MAX_VALUE);
    Verdict verdict = reading.verdict().get().verdict();
    return verdict.mayBeRight() ? List.of(reading) : List.of();
  }

  /** A table that ends within a line, and takes more lines than it has rows, is short of words. */
  @Override
  public Reading<S> likeliest(int from, boolean hasOwnLines) {
    Reading<S> byWords = read(from, Integer.MAX_VALUE);
    int end = from;
    for (int row = 0; row < rows; row++) {
      end = text.lineEnd(text.wordStart(end));
    }
    return byWords.breaks().sharesLine() && end < byWords.next() ? read(from, end) : byWords;
  }

  @Override
  public int pastLine(int at) {
    return text.wordStart(text.lineEnd(at));
  }

  private Reading<S> read(int from, int most) {
    Verdict.Kind kind = Verdict.Kind.RIGHT;
    String reason = "right";
    int end = from;
    for (int place = 0; place < size; place++) {
      int start = Math.min(text.wordStart(end), most);
      end = text.wordEnd(start);
      if (kind == Verdict.Kind.RIGHT
          && best instanceof Outcome.Found<Optimum> found
          && found.value() instanceof DistanceList right) {
        String word = text.between(start, end);
        String wanted = right.word(place);
        if (!word.equals(wanted) && text.match(start, wanted.strip(), false) != end) {
          kind = fault(word);
          reason =
              word.isEmpty()
                  ? "the output ends before " + right.name(place)
                  : "%s is %s, but its distance is %s"
                      .formatted(right.name(place), Words.quote(word), Words.printable(wanted));
        }
      }
    }
    String theirs = text.between(from, end);
    Verdict verdict =
        best instanceof Outcome.Stopped<Optimum> stop
            ? Verdict.undecided("", stop, theirs)
            : new Verdict(kind, reason, theirs);
    return new Reading<>(
        text.wordStart(end),
        new LineBreaks(false, text.charAt(end) == ' ', false),
        () -> BoardVerdict.of(verdict));
  }

  private Verdict.Kind fault(String word) {
    if (word.isEmpty()) {
      return Verdict.Kind.MISSING;
    }
    boolean isReadable = word.matches("0|-?[1-9][0-9]*") || word.equals(unreached);
    return isReadable ? Verdict.Kind.WRONG_NUMBER : Verdict.Kind.MALFORMED;
  }
}
