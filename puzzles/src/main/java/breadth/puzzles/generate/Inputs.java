package breadth.puzzles.generate;

import breadth.puzzles.input.Format.Framing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded boards and files from one {@link Generator}. */
public final class Inputs {
  private static final int TRIES = 50;

  private final Generator generator;
  private final Promises promises;
  private final Random random;

  public Inputs(Generator generator, long seed) {
    this.generator = generator;
    promises = generator.promises();
    // Random's first numbers are nearly the same for neighbouring seeds.
    random = new Random(Long.reverseBytes(seed * 0x9E3779B97F4A7C15L) ^ seed);
  }

  /** The kinds that a judge's file may hold. */
  public static List<String> kinds(Generator generator) {
    List<String> kinds = new ArrayList<>();
    kinds.addAll(List.of(Generator.RANDOM, Generator.OPEN, Generator.MAZE, Generator.LONGEST));
    kinds.add(Generator.UNSOLVABLE);
    kinds.addAll(generator.traps());
    return kinds;
  }

  /** What comes before a file's boards. */
  public static String header(Framing framing, int boards) {
    return framing == Framing.COUNTED ? boards + "\n" : "";
  }

  public static String footer(Framing framing) {
    return framing == Framing.TERMINATED ? "0 0\n" : "";
  }

  public static String file(Generator generator, Framing framing, List<Sketch> boards) {
    StringBuilder text = new StringBuilder(header(framing, boards.size()));
    boards.forEach(board -> text.append(generator.write(board)));
    return text.append(footer(framing)).toString();
  }

  /** Empty if the generator finds no such board, as when the size is too small for it. */
  public Optional<Sketch> exactly(String kind, int rows, int columns) {
    Optional<Sketch> board = Optional.empty();
    for (int i = 0; i < TRIES && board.isEmpty(); i++) {
      board = generator.draw(kind, new Canvas(rows, columns, random));
    }
    return board;
  }

  /** A board of random size, with no side longer than this unless the kind needs the room. */
  public Sketch upTo(String kind, int side) {
    for (int tries = 0; ; tries++) {
      int most = Math.min(promises.mostSide(), Math.max(side, promises.leastSide()) + tries / 8);
      Optional<Sketch> board = generator.draw(kind, new Canvas(side(most), side(most), random));
      if (board.isPresent()) {
        return board.get();
      }
    }
  }

  /** A board as large as the judge has, or nearly so if the kind cannot have that size. */
  public Sketch largest(String kind) {
    int most = promises.mostSide();
    return exactly(kind, most, most)
        .or(() -> exactly(kind, most, most - 1))
        .orElseGet(() -> upTo(kind, most));
  }

  /** Two boards that together have about the cells of the largest. */
  public List<Sketch> largePair(String kind) {
    int side = promises.mostSide() * 7 / 10;
    return Stream.generate(() -> exactly(kind, side, side))
        .limit(2)
        .flatMap(Optional::stream)
        .toList();
  }

  /** The longest boards of the least width, lying and standing. */
  public List<Sketch> thinnest() {
    int least = promises.leastSide();
    int most = promises.mostSide();
    List<Sketch> boards = new ArrayList<>();
    exactly(Generator.RANDOM, least, most).ifPresent(boards::add);
    exactly(Generator.RANDOM, most, least).ifPresent(boards::add);
    return boards;
  }

  /** Any of a judge's kinds. Plain random boards find the most faults, so half are those. */
  public String anyKind() {
    List<String> kinds = kinds(generator);
    return random.nextBoolean() ? Generator.RANDOM : kinds.get(random.nextInt(kinds.size()));
  }

  public List<Sketch> mixed(int count, int side) {
    List<Sketch> boards = new ArrayList<>();
    while (boards.size() < count) {
      boards.add(upTo(anyKind(), side));
    }
    return boards;
  }

  /** The larger of two throws, since the smallest boards have little variety. */
  private int side(int most) {
    int range = most - promises.leastSide() + 1;
    return promises.leastSide() + Math.max(random.nextInt(range), random.nextInt(range));
  }
}
