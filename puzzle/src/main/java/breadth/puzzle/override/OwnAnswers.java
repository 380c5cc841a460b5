package breadth.puzzle.override;

import breadth.puzzle.Puzzle;
import breadth.puzzle.input.Lines;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A puzzle whose routes are kept among titles and notes, and not in a judge's fixed words. */
public interface OwnAnswers<B, S> extends Puzzle<B, S> {
  /** What an output says of a board. */
  sealed interface Saved {}

  /** A route, spelled as the answer has it. */
  record Spelled(String route) implements Saved {}

  record Impossible() implements Saved {}

  /** Nothing, and perhaps a hint as to why, which a verdict ends with. */
  record Silence(String hint) implements Saved {}

  /** The lines that stand for a route. */
  List<String> write(String route);

  /** The whole output for one board, given the answer itself. */
  List<String> frame(int number, Optional<String> title, List<String> answer);

  /**
   * Reads one board's answers: at least one, and it is enough that one is right.
   *
   * @param newGame starts play afresh. What it gives takes a route's next steps, and says whether
   *     all so far are legal but have not won, so that the route may go on in the next line
   */
  List<Saved> read(Optional<String> title, Lines output, Supplier<Predicate<String>> newGame);

  /** An answer that follows the last board's, if there is one. */
  Optional<String> extra(Lines output);
}
