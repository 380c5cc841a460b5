package breadth.puzzles;

import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Lines;
import breadth.search.Outcome;
import java.util.List;

/**
 * One kind of puzzle. The commands are written against this and know no puzzle by name.
 * Implementations hold no state, so threads share them.
 *
 * @param <B> the type of its boards
 */
public interface Puzzle<B extends Board> {
  /** As typed on the command line. */
  String name();

  /** One line on the aim, then lines on the symbols and the file, for {@code --help}. */
  String help();

  /** A small file. */
  String example();

  BoardReader<B> reader(Lines lines);

  /** Finds a best solution. A limit may also end it with a {@code StoppedException}. */
  Outcome<Solution> solve(B board, Effort effort);

  /** What the judge expects for a board that has no solution. */
  String impossible();

  /** The judge's whole output for one board, given the answer itself. */
  default List<String> frame(int number, B board, List<String> answer) {
    return answer;
  }
}
