package breadth.puzzle;

import java.util.List;
import java.util.function.Supplier;

/**
 * One board's input. The code that reads it is also its declaration: to generate an input, the same
 * code is run with each call making up its value. So it must do nothing but read and build a board.
 *
 * <p>A value outside its stated range is refused, with its line and column. Names are for those
 * messages.
 */
public interface Input {
  /** A whole number. */
  int number(String name, int least, int most);

  /**
   * A number that sets the size of the input, such as how many rows or roads follow. Generating
   * scales these, and shrinking lowers them along with what they count.
   */
  int count(String name, int least, int most);

  /** A word with no spaces, of these symbols. */
  String word(String name, int leastLength, int mostLength, String alphabet);

  /** A word of one symbol from each of these alphabets, such as a square of a chessboard. */
  String symbols(String name, String... alphabets);

  /** Each of these symbols once, in any order, with spaces between. They come back without. */
  String permutation(String symbols);

  /** So many things, one after another. The reader of one calls this input too. */
  <T> List<T> list(int count, Supplier<T> item);

  /** So many numbers, on a line of their own. */
  default List<Integer> numbers(String name, int count, int least, int most) {
    endLine();
    List<Integer> numbers = list(count, () -> number(name, least, most));
    endLine();
    return numbers;
  }

  /** So many things, a line each. */
  default <T> List<T> lines(int count, Supplier<T> line) {
    endLine();
    return list(
        count,
        () -> {
          T value = line.get();
          endLine();
          return value;
        });
  }

  /** Things that take a line each, from here to the end of the file. */
  <T> List<T> linesToEnd(int least, int most, Supplier<T> line);

  /**
   * Ends a line of numbers or words. Grids, {@link #lines} and the board's end do so themselves.
   */
  void endLine();

  /** The rows of a grid whose size is known. */
  Grid grid(int rows, int columns, Legend legend);

  /** The same for several layers, each followed by an empty line. */
  Grid layers(int layers, int rows, int columns, Legend legend);

  /**
   * A line {@code ROWS COLUMNS}, and then the rows. The range of the sides is the judge's promise:
   * a larger grid is still solved.
   */
  Grid sizedGrid(int leastSide, int mostSide, Legend legend);

  /** The same with no size line: rows, from here to the end of the file. */
  Grid rowsToEnd(int leastSide, int mostSide, Legend legend);

  /**
   * Refuses an input that makes no sense to the rules.
   *
   * @param expected what follows "expected" in the message, such as "a door for each key"
   */
  void require(boolean holds, String expected);
}
