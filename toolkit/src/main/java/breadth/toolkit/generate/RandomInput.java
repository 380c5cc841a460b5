package breadth.toolkit.generate;

import breadth.puzzle.Canvas;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Input;
import breadth.puzzle.Legend;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.read.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** Runs a format's reader, making up each value that it asks for, and keeps them as an input. */
final class RandomInput implements Input {

  /** For a whole draft, and not a probe. */
  static final int NO_PROBE = 0;

  private static final int MOST_VALUES = 2_000_000;
  private static final int TRIES_PER_ITEM = 50;

  private final InputSize size;
  private final Terrain terrain;
  private final Random random;
  private final int sidesToProbe;
  private final List<String> words = new ArrayList<>();
  private final List<Part.Numeral> sides = new ArrayList<>();

  /**
   * How far other numbers may lie from their simplest value. Small ones make ties and collisions.
   */
  private final long spread;

  /** Why the draft was given up, if it was. */
  String broken = "the pieces found no room";

  private List<Part> parts = new ArrayList<>();
  private boolean hasReachedGrid;
  private long cells;
  private long room = MOST_VALUES;
  private int depth;
  private boolean hasWalls;

  /**
   * A probe is run only for its {@link #shape}: it ends at the first grid, or after so many sides.
   */
  RandomInput(InputSize size, Terrain terrain, Random random, int sidesToProbe) {
    this.size = size;
    this.terrain = terrain;
    this.random = random;
    this.sidesToProbe = sidesToProbe;
    spread = random.nextBoolean() ? size.scale() : (long) size.scale() * size.scale();
  }

  /** Empty if the draft broke a requirement, or grew too large. */
  Optional<ParsedInput> draft(Format<?> format) {
    try {
      Objects.requireNonNull(format.reader().apply(this));
      return Optional.of(new ParsedInput(parts));
    } catch (Rejected giveUp) {
      return Optional.empty();
    }
  }

  /** How many values have been made up. */
  long work() {
    return MOST_VALUES - room + cells;
  }

  boolean hasReachedGrid() {
    return hasReachedGrid;
  }

  FormatShape shape() {
    return new FormatShape(sides, hasWalls);
  }

  @Override
  public int number(String name, int least, int most) {
    require(least <= most && --room > 0, "");
    long simplest = Math.max(least, Math.min(most, 0));
    // A range that a count sets, such as a city's number, is used whole.
    boolean isWhole =
        size.scale() == Integer.MAX_VALUE
            || sides.stream().anyMatch(side -> (long) most - least <= side.value());
    long low = isWhole ? least : Math.max(least, simplest - spread);
    long high = isWhole ? most : Math.min(most, simplest + spread);
    // Faults gather at the ends of a range, and a number that stands alone gets only one throw.
    int oneIn = depth > 0 ? 16 : size.sides().isEmpty() && high == most ? 2 : 4;
    long value =
        random.nextInt(oneIn) == 0 ? (random.nextBoolean() ? low : high) : between(low, high);
    parts.add(new Part.Numeral(name, (int) value, least, most, false));
    return (int) value;
  }

  @Override
  public int count(String name, int least, int most) {
    Part.Numeral count = side(name, least, most);
    parts.add(count);
    return count.value();
  }

  /** The next side that is wanted, as near as its range allows. Within a list there is none. */
  private Part.Numeral side(String name, int least, int most) {
    require(least <= most, "");
    boolean isWanted = depth == 0 && sides.size() < size.sides().size();
    long wanted =
        isWanted
            ? size.sides().get(sides.size())
            : between(
                least, Math.min(most, (long) least + Math.min(size.scale(), MOST_VALUES / 1000)));
    Part.Numeral side =
        new Part.Numeral(name, (int) Math.max(least, Math.min(most, wanted)), least, most, true);
    if (depth == 0) {
      sides.add(side);
      require(sides.size() != sidesToProbe, "");
    }
    return side;
  }

  @Override
  public String word(String name, int leastLength, int mostLength, String alphabet) {
    int least = Math.max(1, leastLength);
    int length = (int) between(least, Math.min(mostLength, (long) least + size.scale() / 2));
    room -= length;
    require(room > 0, "");
    // Words of few symbols have more in common.
    int symbols =
        size.scale() < alphabet.length() ? Math.max(2, size.scale() / 2) : alphabet.length();
    StringBuilder word = new StringBuilder();
    while (word.length() < length) {
      word.append(alphabet.charAt(random.nextInt(Math.min(symbols, alphabet.length()))));
    }
    String chosen =
        words.isEmpty() || random.nextBoolean() ? word.toString() : resembling(word, alphabet);
    words.add(chosen);
    parts.add(new Part.Word(chosen, alphabet, false));
    return chosen;
  }

  /** Rules about words rarely apply to unrelated ones, so a word may be mostly an earlier one's. */
  private String resembling(StringBuilder word, String alphabet) {
    String earlier = words.get(random.nextInt(words.size()));
    int shared = Math.min(word.length(), earlier.length());
    int from = random.nextInt(earlier.length() - shared + 1);
    int own = random.nextInt(shared + 1);
    for (int i = 0; i < shared; i++) {
      if (i != own && alphabet.indexOf(earlier.charAt(from + i)) >= 0) {
        word.setCharAt(i, earlier.charAt(from + i));
      }
    }
    return word.toString();
  }

  @Override
  public String symbols(String name, String... alphabets) {
    StringBuilder word = new StringBuilder();
    for (String alphabet : alphabets) {
      word.append(alphabet.charAt(random.nextInt(alphabet.length())));
    }
    parts.add(new Part.Word(word.toString(), String.join("", alphabets), false));
    return word.toString();
  }

  @Override
  public String permutation(String symbols) {
    StringBuilder order = new StringBuilder();
    for (int i = 0; i < symbols.length(); i++) {
      order.insert(random.nextInt(i + 1), symbols.charAt(i));
    }
    parts.add(new Part.Word(order.toString(), symbols, true));
    return order.toString();
  }

  @Override
  public <T> List<T> list(int count, Supplier<T> item) {
    require(count < room, "");
    List<Part> outer = parts;
    List<List<Part>> items = new ArrayList<>();
    List<T> values = new ArrayList<>();
    depth++;
    try {
      while (values.size() < count) {
        values.add(item(item));
        items.add(parts);
      }
    } finally {
      depth--;
      parts = outer;
    }
    parts.add(new Part.Items(items));
    return values;
  }

  /**
   * One that breaks a requirement is made again, since a long list would never be right at once.
   */
  private <T> T item(Supplier<T> item) {
    for (int tries = 1; ; tries++) {
      parts = new ArrayList<>();
      try {
        return item.get();
      } catch (Rejected rejected) {
        room -= 1;
        if (tries == TRIES_PER_ITEM || room <= 0 || (hasReachedGrid && sidesToProbe != NO_PROBE)) {
          throw rejected;
        }
      }
    }
  }

  @Override
  public <T> List<T> linesToEnd(int least, int most, Supplier<T> line) {
    return lines(side("LINES", least, most).value(), line);
  }

  @Override
  public void endLine() {
    parts.add(Part.LINE_END);
  }

  @Override
  public Grid grid(int rows, int columns, Legend legend) {
    return draw(0, rows, columns, legend);
  }

  @Override
  public Grid layers(int layers, int rows, int columns, Legend legend) {
    require(layers > 0, "");
    return draw(layers, rows, columns, legend);
  }

  @Override
  public Grid sizedGrid(int leastSide, int mostSide, Legend legend) {
    endLine();
    return grid(count("ROWS", leastSide, mostSide), count("COLUMNS", leastSide, mostSide), legend);
  }

  @Override
  public Grid rowsToEnd(int leastSide, int mostSide, Legend legend) {
    return grid(
        side("ROWS", leastSide, mostSide).value(),
        side("COLUMNS", leastSide, mostSide).value(),
        legend);
  }

  private Grid draw(int layers, int rows, int columns, Legend legend) {
    hasWalls = !legend.walls().isEmpty();
    hasReachedGrid = true;
    int deep = Math.max(1, layers);
    require(
        sidesToProbe == NO_PROBE
            && rows > 0
            && columns > 0
            && (double) deep * rows * columns <= 2 * MOST_VALUES,
        "");
    cells += (long) deep * rows * columns;
    List<String> lines =
        terrain.draw(legend, new Canvas(deep * rows, columns, random)).orElseThrow(Rejected::new);
    parts.add(new Part.Rows(lines, layers, legend, 1, Integer.MAX_VALUE));
    return new Grid(legend, deep, Grid.of(legend, lines).padded());
  }

  @Override
  public void require(boolean holds, String expected) {
    if (!holds) {
      broken =
          expected.isEmpty() ? "the size leaves no room, or is too large" : "expected " + expected;
      throw new Rejected();
    }
  }

  /** By a method of {@link Random} whose sequence is fixed. */
  private long between(long least, long most) {
    return least + (long) (random.nextDouble() * (double) (Math.max(least, most) - least + 1));
  }

  /** Leaves the puzzle's reader, which has no other way out, when the input cannot be valid. */
  private static final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1;

    Rejected() {
      super(null, null, false, false);
    }
  }
}
