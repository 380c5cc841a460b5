package breadth.toolkit.read;

import breadth.puzzle.Edges;
import breadth.puzzle.Graph;
import breadth.puzzle.Grid;
import breadth.puzzle.Input;
import breadth.puzzle.Legend;
import breadth.puzzle.kernel.PaddedGrid;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one board's {@link Input} from a file, and keeps its parts. */
final class Parser implements Input {
  static final String SIZE = "a size, ROWS COLUMNS";

  /** How a board begins: with a grid's size line, with a grid that lacks it, or in another way. */
  enum Opening {
    SIZE,
    NO_SIZE,
    OTHER
  }

  private final Lines lines;
  private final Tokens tokens;
  private final int mostCells;
  private final boolean startsFile;
  private final Supplier<String> firstSize;
  private final long firstLine;
  private final ParsedInputBuilder parsedInput = new ParsedInputBuilder();
  private Opening opening = Opening.OTHER;
  private long boardCount;

  /** {@code firstSize} says what was expected, if the board opens with a bad size line. */
  Parser(Lines lines, int mostCells, boolean startsFile, Supplier<String> firstSize) {
    this.lines = lines;
    this.mostCells = mostCells;
    this.startsFile = startsFile;
    this.firstSize = firstSize;
    tokens = new Tokens(lines);
    firstLine = lines.number() + 1;
  }

  ParsedInput finish() {
    endLine();
    if (lines.number() < firstLine) {
      throw new IllegalStateException("the format reads nothing from the input");
    }
    return parsedInput.build();
  }

  Opening opening() {
    return opening;
  }

  /** The count above the file's first size line, where the format has none; otherwise 0. */
  long boardCount() {
    return boardCount;
  }

  boolean brokeLineEarly() {
    return tokens.brokeEarly();
  }

  @Override
  public int number(String name, int least, int most) {
    return numeral(name, least, most, false);
  }

  @Override
  public int count(String name, int least, int most) {
    return numeral(name, least, most, true);
  }

  private int numeral(String name, int least, int most, boolean isCount) {
    long value = Words.integer(tokens.next());
    if (value < least || value > most) {
      throw tokens.unexpected(name + ": a number from " + least + " to " + most);
    }
    parsedInput.add(new Part.Numeral(name, (int) value, least, most, isCount));
    return (int) value;
  }

  @Override
  public String word(String name, int leastLength, int mostLength, String alphabet) {
    String word = tokens.next();
    for (int i = 0; i < word.length(); i++) {
      if (alphabet.indexOf(word.charAt(i)) < 0) {
        throw tokens.unexpectedAt(i, alphabet, "one of " + Words.symbols(alphabet));
      }
    }
    if (word.length() < Math.max(1, leastLength) || word.length() > mostLength) {
      String least = leastLength == mostLength ? "" : leastLength + " to ";
      throw tokens.unexpected(name + ": " + least + Words.count(mostLength, "symbol"));
    }
    parsedInput.add(new Part.Word(word, alphabet, false));
    return word;
  }

  @Override
  public String symbols(String name, String... alphabets) {
    String word = word(name, alphabets.length, alphabets.length, String.join("", alphabets));
    for (int i = 0; i < word.length(); i++) {
      if (alphabets[i].indexOf(word.charAt(i)) < 0) {
        throw tokens.unexpectedAt(i, alphabets[i], "one of " + Words.symbols(alphabets[i]));
      }
    }
    return word;
  }

  @Override
  public String permutation(String symbols) {
    StringBuilder unused = new StringBuilder(symbols);
    StringBuilder order = new StringBuilder();
    while (!unused.isEmpty()) {
      String word = tokens.next();
      if (word.isEmpty()) {
        throw tokens.unexpected("one of " + Words.symbols(unused.toString()));
      }
      for (int i = 0; i < word.length(); i++) {
        int place = unused.indexOf(word.substring(i, i + 1));
        if (place < 0) {
          throw tokens.unexpectedAt(i, symbols, "each of " + Words.symbols(symbols) + " once");
        }
        unused.deleteCharAt(place);
      }
      order.append(word);
    }
    parsedInput.add(new Part.Word(order.toString(), symbols, true));
    return order.toString();
  }

  @Override
  public <T> List<T> list(int count, Supplier<T> item) {
    return parsedInput.list(done -> done < count, item);
  }

  @Override
  public <T> List<T> linesToEnd(int least, int most, Supplier<T> line) {
    endLine();
    return parsedInput.list(
        done -> done < least || (done < most && hasItem()),
        () -> {
          T value = line.get();
          endLine();
          return value;
        });
  }

  /** Whether the file goes on, with something other than a closing fence. */
  private boolean hasItem() {
    String line = lines.peekFilled();
    return line != null && !lines.isClosingFence(line);
  }

  @Override
  public void endLine() {
    tokens.endLine();
    parsedInput.add(Part.LINE_END);
  }

  @Override
  public Graph graph(int nodes, int edges, Edges format) {
    Part.WholeGraph whole = GraphReader.read(this, nodes, edges, format);
    parsedInput.add(whole);
    return whole.graph();
  }

  @Override
  public Grid grid(int rows, int columns, Legend legend) {
    return counted(0, rows, columns, legend);
  }

  @Override
  public Grid layers(int layers, int rows, int columns, Legend legend) {
    require(layers > 0, "at least one layer");
    return counted(layers, rows, columns, legend);
  }

  private Grid counted(int layers, int rows, int columns, Legend legend) {
    endLine();
    int depth = Math.max(1, layers);
    require(rows > 0 && columns > 0, "a grid of at least one cell");
    require(
        (double) depth * rows * columns <= mostCells, "a grid of at most " + mostCells + " cells");
    PaddedGrid padded = new RowReader(lines, legend, mostCells).read(depth * rows, columns);
    parsedInput.add(new Part.Rows(padded.lines(), layers, legend, 1, Integer.MAX_VALUE));
    return new Grid(legend, depth, padded);
  }

  @Override
  public Grid sizedGrid(int leastSide, int mostSide, Legend legend) {
    boolean opensBoard = lines.number() < firstLine;
    endLine();
    RowReader reader = new RowReader(lines, legend, mostCells);
    String line = lines.nextFilled();
    boolean opensFile = opensBoard && startsFile;
    if (opensFile && line != null && reader.isCount(line)) {
      boardCount = Words.loneNumber(line);
      line = lines.nextFilled();
    }
    PaddedGrid padded;
    if (opensFile && boardCount == 0 && line != null && reader.isRow(line)) {
      lines.unread(line);
      padded = reader.readToEnd();
      opening = Opening.NO_SIZE;
    } else {
      GridSize size = size(line, opensBoard);
      padded = reader.read((int) size.rows(), (int) size.columns());
      opening = opensBoard ? Opening.SIZE : opening;
    }
    parsedInput.add(new Part.Numeral("ROWS", padded.rows(), leastSide, mostSide, true));
    parsedInput.add(new Part.Numeral("COLUMNS", padded.columns(), leastSide, mostSide, true));
    parsedInput.add(new Part.Rows(padded.lines(), 0, legend, leastSide, mostSide));
    return new Grid(legend, 1, padded);
  }

  private GridSize size(@Nullable String line, boolean opensBoard) {
    GridSize size = line == null ? null : GridSize.parse(line);
    if (size == null || size.isTerminator()) {
      throw lines.unexpected(line, opensBoard ? firstSize.get() : SIZE);
    }
    if (size.cells() == 0) {
      throw lines.unexpected(line, "a size of 1 1 or more");
    }
    if (size.cells() > mostCells) {
      throw lines.unexpected(line, "a size of at most " + mostCells + " cells");
    }
    return size;
  }

  @Override
  public Grid rowsToEnd(int leastSide, int mostSide, Legend legend) {
    endLine();
    PaddedGrid padded = new RowReader(lines, legend, mostCells).readToEnd();
    parsedInput.add(new Part.Rows(padded.lines(), 0, legend, leastSide, mostSide));
    return new Grid(legend, 1, padded);
  }

  @Override
  public void require(boolean holds, String expected) {
    if (!holds) {
      boolean onOneLine = tokens.isMidLine() && lines.number() > firstLine;
      throw lines.error(
          onOneLine ? lines.number() : firstLine,
          1,
          onOneLine ? "a line that breaks a rule" : "a board that breaks a rule",
          Words.printable(expected));
    }
  }
}
