package breadth.puzzle;

import java.util.List;
import java.util.function.Supplier;

/**
 * Reads the input of one board.
 *
 * <pre>{@code
 * record Road(int from, int to) {}
 *
 * static List<Road> read(Input in) {
 *   int cities = in.count("N", 2, 100);
 *   int roads = in.count("M", 1, 500);
 *   return in.lines(roads, () -> new Road(in.number("A", 1, cities), in.number("B", 1, cities)));
 * }
 * }</pre>
 *
 * <p>Breadth also runs your reader to generate tests. Then each call makes up a value. So the
 * reader must only read and build the board.
 *
 * <p>A value outside its range is refused. The message gives its name, line and column.
 */
public interface Input {
  /** Reads a whole number from {@code least} to {@code most}. Messages call it by {@code name}. */
  int number(String name, int least, int most);

  /**
   * Reads a number that sets the size of the input, such as how many rows or roads follow. Breadth
   * changes these numbers to make larger and smaller tests.
   */
  int count(String name, int least, int most);

  /** Reads a word that has only symbols from {@code alphabet}. */
  String word(String name, int leastLength, int mostLength, String alphabet);

  /**
   * Reads a word with one symbol from each alphabet. For example, {@code symbols("SQUARE",
   * "abcdefgh", "12345678")} reads "e4".
   */
  String symbols(String name, String... alphabets);

  /**
   * Reads each of these symbols once, in any order, with spaces between them. The result has no
   * spaces.
   */
  String permutation(String symbols);

  /**
   * Reads {@code count} items, one after another. {@code item} reads one of them from this input.
   */
  <T> List<T> list(int count, Supplier<T> item);

  /** Reads a line of {@code count} numbers. */
  default List<Integer> numbers(String name, int count, int least, int most) {
    endLine();
    List<Integer> numbers = list(count, () -> number(name, least, most));
    endLine();
    return numbers;
  }

  /** Reads {@code count} lines. {@code line} reads one of them from this input. */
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

  /** Reads lines until the file ends. {@code line} reads one of them from this input. */
  <T> List<T> linesToEnd(int least, int most, Supplier<T> line);

  /**
   * Ends a line of numbers or words. You do not need it before or after a grid, {@link #numbers} or
   * {@link #lines}, or at the end of the board.
   */
  void endLine();

  /**
   * Reads a graph whose numbers of nodes and edges you already know, with a line for each edge. A
   * graph that breaks a promise of the format is still solved.
   */
  Graph graph(int nodes, int edges, Edges format);

  /** Reads the rows of a grid whose size you already know. */
  Grid grid(int rows, int columns, Legend legend);

  /** Reads a grid with several layers. An empty line follows each layer. */
  Grid layers(int layers, int rows, int columns, Legend legend);

  /**
   * Reads a line {@code ROWS COLUMNS}, and then the rows. The range of the sides is for generated
   * tests. A larger grid is still solved.
   */
  Grid sizedGrid(int leastSide, int mostSide, Legend legend);

  /**
   * Reads rows until the file ends. The range of the sides is for generated tests. A larger grid is
   * still solved.
   */
  Grid rowsToEnd(int leastSide, int mostSide, Legend legend);

  /**
   * Refuses the input if {@code holds} is false.
   *
   * @param expected what the message says after "expected", such as "a door for each key"
   */
  void require(boolean holds, String expected);
}
