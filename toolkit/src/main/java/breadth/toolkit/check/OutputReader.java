package breadth.toolkit.check;

import breadth.toolkit.read.BadInput;
import breadth.toolkit.rules.Game;
import java.util.Optional;

/**
 * Finds each board's answer in one output, and judges it. Boards are asked about in the input's
 * order, and count from 1. Any method may throw {@link BadInput} if the output cannot be read.
 */
public interface OutputReader {
  <B, S> BoardVerdict<S> next(int number, Game<B, S> game, Strictness strictness);

  /** Passes over whatever the output says of a level that could not be read. */
  default void passInvalid(int number, Optional<String> title) {}

  /** Whether no answer is left. */
  boolean isAtEnd();

  /** Judges what follows the last board's answer. */
  Verdict finish();
}
