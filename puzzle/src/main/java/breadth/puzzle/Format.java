package breadth.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A judge's file: how one board is read, how boards follow one another, and what is promised of
 * them. Immutable.
 *
 * @param <B> the type of a board
 * @param reader reads one board, or several queries that share their input
 * @param mostCells the largest grid that is read at all
 */
public record Format<B>(
    Function<Input, List<B>> reader, Framing framing, List<Promise<B>> promises, int mostCells) {
  private static final int MOST_CELLS = 25_000_000;

  /** Something that holds in every judge's file, and that a right program may rely on. */
  public record Promise<B>(String words, Predicate<B> holds) {}

  /** A file of one board. */
  public static <B> Format<B> of(Function<Input, B> reader) {
    return ofQueries(in -> List.of(reader.apply(in)));
  }

  /** A file that asks several questions of the same data. Each is a board, with its own answer. */
  public static <B> Format<B> ofQueries(Function<Input, List<B>> reader) {
    return new Format<>(reader, Framing.SINGLE, List.of(), MOST_CELLS);
  }

  /** Several boards, after a line that counts them. The range of that count is a promise. */
  public Format<B> counted(int least, int most) {
    return framed(new Framing(true, "", least, most));
  }

  /** Several boards, and then this line, such as {@code "0 0"}. */
  public Format<B> until(String lastLine) {
    return framed(new Framing(false, lastLine, 1, Integer.MAX_VALUE));
  }

  /** Several boards, to the end of the file. */
  public Format<B> untilEnd() {
    return until("");
  }

  /**
   * Adds a promise. Generated and shrunk inputs keep it; a board that breaks it is still solved.
   */
  public Format<B> promise(String words, Predicate<B> holds) {
    List<Promise<B>> more = new ArrayList<>(promises);
    more.add(new Promise<>(words, holds));
    return new Format<>(reader, framing, List.copyOf(more), mostCells);
  }

  /** Refuses a grid of more cells than this, instead of 25 million. */
  public Format<B> mostCells(int cells) {
    return new Format<>(reader, framing, promises, Math.min(cells, MOST_CELLS));
  }

  private Format<B> framed(Framing framing) {
    return new Format<>(reader, framing, promises, mostCells);
  }
}
