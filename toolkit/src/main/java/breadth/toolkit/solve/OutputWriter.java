package breadth.toolkit.solve;

import breadth.puzzle.Answer;
import breadth.puzzle.Puzzle;
import breadth.toolkit.rules.Game;
import java.util.List;
import java.util.Optional;

/**
 * Writes the lines for one board, whose number counts from 1. A puzzle whose output is not a
 * template in its {@link Answer} implements this itself.
 */
public interface OutputWriter {
  static OutputWriter of(Puzzle<?, ?> puzzle) {
    return puzzle instanceof OutputWriter own ? own : TemplateWriter.INSTANCE;
  }

  List<String> solved(Game<?, ?> game, int number, RouteSolution<?, ?> best);

  List<String> impossible(Game<?, ?> game, int number);

  /** Puts the report of a search that gave up where the answer would be. */
  List<String> stopped(Game<?, ?> game, int number, List<String> report);

  /** For a level of a collection that could not be read. */
  List<String> invalid(int number, Optional<String> title);

  /** The template of a solved board's lines, if they follow one, for a problem statement. */
  Optional<String> template(Answer answer);

  /** What to tell a person, apart from the output, about a board with no solution. */
  default Optional<String> noteOnImpossible(Game<?, ?> game) {
    return Optional.empty();
  }
}
