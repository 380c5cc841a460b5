package breadth.puzzles;

import breadth.puzzles.analyze.Analyst;
import breadth.puzzles.check.Referee;
import breadth.puzzles.generate.Generator;
import breadth.puzzles.generate.Sketch;
import breadth.puzzles.grid.Board;
import breadth.puzzles.input.BoardReader;
import breadth.puzzles.input.Lines;
import breadth.puzzles.view.Scene;
import breadth.search.Outcome;
import java.util.List;
import java.util.Optional;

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

  /** A small file with a solution. */
  String example();

  BoardReader<B> reader(Lines lines);

  /** Finds a best solution. A limit may also end it with a {@code StoppedException}. */
  Outcome<Solution> solve(B board, Effort effort);

  /** What the judge expects for a board that has no solution. */
  String impossible();

  /** The judge's whole output for one board, given the answer itself. */
  default List<String> frame(int number, Optional<String> title, List<String> answer) {
    return answer;
  }

  Referee<B> referee();

  Generator generator();

  /** What {@code view} records of a board. The page draws it with the script of this name. */
  Scene scene(B board);

  default Optional<Analyst<B>> analyst() {
    return Optional.empty();
  }

  /** What else than the default a solution can be best in, by name, the default first. */
  default List<String> measures() {
    return List.of();
  }

  /** The same puzzle under one of its {@link #measures}. */
  default Puzzle<B> optimizing(String measure) {
    return this;
  }

  /** Whether a small board can take any amount of time and memory. */
  default boolean isHard() {
    return false;
  }

  /** The judge's lines for a board, solved under no limit. */
  default List<String> answer(B board) {
    return solve(board, Effort.ANSWER).answer().map(Solution::answer).orElse(List.of(impossible()));
  }

  /** The board that a generator drew. */
  default B read(Sketch sketch) {
    return reader(Lines.of("generated", generator().write(sketch))).all().get(0);
  }
}
