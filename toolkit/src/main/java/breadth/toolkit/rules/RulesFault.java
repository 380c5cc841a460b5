package breadth.toolkit.rules;

import breadth.disk.folder.SearchRefused;
import breadth.puzzle.Puzzle;
import breadth.search.StoppedException;
import breadth.toolkit.read.BadInput;
import breadth.toolkit.read.ParsedInput;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's own code threw, or broke its contract. That is never the fault of an input or output.
 */
public final class RulesFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Class<?> puzzle;
  private final String when;
  private final String board;

  private RulesFault(Throwable cause, Class<?> puzzle, String when, String board) {
    super(cause);
    this.puzzle = puzzle;
    this.when = when;
    this.board = board;
  }

  static <T> T guard(Puzzle<?, ?> puzzle, @Nullable ParsedInput board, Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error thrown) {
      throw of(thrown, puzzle.getClass(), "", board);
    }
  }

  /** What to throw in its place: a fault, unless it is a way for reading or searching to end. */
  static RuntimeException of(
      Throwable thrown, Class<?> puzzle, String when, @Nullable ParsedInput board) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    return thrown instanceof RulesFault
            || thrown instanceof BadInput
            || thrown instanceof UncheckedIOException
            || thrown instanceof SearchRefused
            || thrown instanceof StoppedException
        ? (RuntimeException) thrown
        : new RulesFault(thrown, puzzle, when, board == null ? "" : board.text());
  }

  /** Whether Breadth found the fault, and has put it in words for the puzzle's author. */
  public boolean isBrokenContract() {
    return getCause() instanceof BrokenContract;
  }

  /** The same fault, with other words for what was going on. */
  public RulesFault when(String words) {
    return new RulesFault(Objects.requireNonNull(getCause()), puzzle, words, board);
  }

  public Class<?> puzzle() {
    return puzzle;
  }

  /** What was going on, such as "in the moves from [2, 3]", or nothing. */
  public String when() {
    return when;
  }

  /** The board's input, or nothing. */
  public String board() {
    return board;
  }
}
