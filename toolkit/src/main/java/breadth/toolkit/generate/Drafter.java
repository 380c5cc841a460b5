package breadth.toolkit.generate;

import breadth.puzzle.Canvas;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Input;
import breadth.puzzle.Legend;
import breadth.puzzle.input.Part;
import breadth.puzzle.input.Sketch;
import breadth.puzzle.input.SketchBuilder;
import breadth.toolkit.rules.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** Runs a format's reader, making up each value that it asks for, and keeps them as an input. */
final class Drafter implements Input {

  private static final int MOST_VALUES = 2_000_000;

  private final Size size;
  private final Terrain terrain;
  private final Random random;
  private final boolean stopsAtGrid;
  private final SketchBuilder sketch = new SketchBuilder();
  private final List<Part.Numeral> sides = new ArrayList<>();

  /**
   * How far other numbers may lie from their simplest value. Small ones make ties and collisions.
   */
  private final long spread;

  /** Why the draft was given up, if it was. */
  String broken = "the pieces found no room";

  private long cells;
  private long room = MOST_VALUES;
  private int depth;
  private boolean hasWalls;

  Drafter(Size size, Terrain terrain, Random random, boolean stopsAtGrid) {
    this.size = size;
    this.terrain = terrain;
    this.random = random;
    this.stopsAtGrid = stopsAtGrid;
    spread = random.nextBoolean() ? size.scale() : (long) size.scale() * size.scale();
  }

  /** Empty if the draft broke a requirement, or grew too large. */
  Optional<Sketch> draft(Format<?> format) {
    try {
      Objects.requireNonNull(format.reader().apply(this));
      return Optional.of(sketch.build());
    } catch (Signal giveUp) {
      return Optional.empty();
    }
  }

  /** How many values have been made up. */
  long work() {
    return MOST_VALUES - room + cells;
  }

  Shape shape() {
    return new Shape(sides, hasWalls);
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
    long value = random.nextInt(16) == 0 ? (random.nextBoolean() ? low : high) : between(low, high);
    sketch.add(new Part.Numeral(name, (int) value, least, most, false));
    return (int) value;
  }

  @Override
  public int count(String name, int least, int most) {
    Part.Numeral count = side(name, least, most);
    sketch.add(count);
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
    sketch.add(new Part.Word(word.toString(), alphabet, false));
    return word.toString();
  }

  @Override
  public String permutation(String symbols) {
    StringBuilder order = new StringBuilder();
    for (int i = 0; i < symbols.length(); i++) {
      order.insert(random.nextInt(i + 1), symbols.charAt(i));
    }
    sketch.add(new Part.Word(order.toString(), symbols, true));
    return order.toString();
  }

  @Override
  public <T> List<T> list(int count, Supplier<T> item) {
    require(count < room, "");
    depth++;
    List<T> values = sketch.list(done -> done < count, item);
    depth--;
    return values;
  }

  @Override
  public <T> List<T> linesToEnd(int least, int most, Supplier<T> line) {
    return lines(side("LINES", least, most).value(), line);
  }

  @Override
  public void endLine() {
    sketch.add(Part.LINE_END);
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
    int deep = Math.max(1, layers);
    require(
        !stopsAtGrid
            && rows > 0
            && columns > 0
            && (double) deep * rows * columns <= 2 * MOST_VALUES,
        "");
    cells += (long) deep * rows * columns;
    List<String> lines =
        terrain
            .draw(legend, new Canvas(deep * rows, columns, random))
            .orElseThrow(() -> new Signal(Signal.Reason.BAD_DRAFT));
    sketch.add(new Part.Rows(lines, layers, legend, 1, Integer.MAX_VALUE));
    return new Grid(legend, deep, Grid.of(legend, lines).padded());
  }

  @Override
  public void require(boolean holds, String expected) {
    if (!holds) {
      broken =
          expected.isEmpty() ? "the size leaves no room, or is too large" : "expected " + expected;
      throw new Signal(Signal.Reason.BAD_DRAFT);
    }
  }

  /** By a method of {@link Random} whose sequence is fixed. */
  private long between(long least, long most) {
    return least + (long) (random.nextDouble() * (double) (Math.max(least, most) - least + 1));
  }
}
