package breadth.puzzles.view;

import breadth.puzzles.check.Verdict;
import breadth.puzzles.json.Fields;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.Optional;

/**
 * What there is to watch on one board. The page knows no rules: it draws what a scene records.
 *
 * <p>Puzzles get their scenes from static methods that return this type. With a constructor call
 * instead, verifying the puzzle's class would load the scene in every run that only solves.
 */
public interface Scene {
  /** Runs the engine's search and notes where each layer lies. Called after {@link #solve}. */
  Trace search(Limits limits);

  /** The solution that {@code solve} gives. A limit may also throw {@code StoppedException}. */
  Outcome<Track> solve(Limits limits);

  /** Someone's answer played out, if it is more than a number. */
  default Optional<Track> replay(Verdict theirs, Limits limits) {
    return Optional.empty();
  }

  /** What the page needs to draw the board, beyond its symbols. */
  default Fields scenery() {
    return new Fields();
  }
}
