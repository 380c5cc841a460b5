package breadth.toolkit.builtin;

import breadth.puzzle.Puzzle;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.ParsedInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/** A puzzle whose routes are kept among titles and notes, and not in a judge's fixed words. */
public interface OwnAnswers<B, S> extends Puzzle<B, S> {
  /** One thing that an output says of a board. */
  sealed interface Saved {}

  /** A route, spelled as the answer has it. */
  record Spelled(String route) implements Saved {}

  record Impossible() implements Saved {}

  /** Nothing, and perhaps a hint as to why, which a verdict ends with. */
  record Silence(String hint) implements Saved {}

  /** Where a route's steps have led. */
  enum Progress {
    UNFINISHED,
    WON,
    ILLEGAL
  }

  /**
   * A board whose answer is wanted.
   *
   * @param number its place in the input, from 1
   * @param newGame starts play afresh. What it gives takes a route's next steps, so that a route
   *     which goes on in the next line can be told from two routes
   */
  record Question(
      int number,
      Optional<String> title,
      ParsedInput parsedInput,
      Supplier<Function<String, Progress>> newGame) {}

  /**
   * All that an output says of a board: at least one thing.
   *
   * @param isUnderBoard whether it is saved under a copy of that very board, as players keep routes
   * @param remarks what else it states of the answer, such as a count. Each must be a line that
   *     {@link #write} gives for the route
   * @param cutShort an earlier board whose route has turned out to end with its first line
   */
  record Reply(
      List<Saved> answers, boolean isUnderBoard, List<String> remarks, OptionalInt cutShort) {}

  /** A whole output. Boards are asked about in the input's order. */
  interface Replies {
    Reply to(Question question);

    /** Passes over what is said of a board that could not be read. */
    void passInvalid(int number, Optional<String> title);

    /** An answer that belongs to none of the boards asked about, if there is one. */
    Optional<String> extra();
  }

  /** The lines that stand for a route. */
  List<String> write(String route);

  /** The whole output for one board, given the answer itself. */
  List<String> frame(int number, Optional<String> title, List<String> answer);

  Replies read(Lines output);
}
