package breadth.puzzles.generate;

import breadth.puzzles.input.Format.Framing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A graded set of files, from tiny boards to the judge's largest. Each is made when asked for. */
public final class Suite {
  private static final int[] SIDES = {4, 5, 6, 8, 12, 20, 50};
  private static final int TINY_SIDE = 5;
  private static final int MOST_BOARDS = 200;

  /** Few enough cells in a file of small boards for a slow language. */
  private static final int MOST_CELLS = 12_000;

  private final Inputs inputs;
  private final Generator generator;
  private final boolean single;

  public Suite(Generator generator, Framing framing, long seed) {
    this.generator = generator;
    inputs = new Inputs(generator, seed);
    single = framing == Framing.SINGLE;
  }

  /**
   * Many of the least boards, in order of size, so that the first one failed is the smallest. The
   * other files are in no order, since leftovers show only when a smaller board follows a larger.
   */
  private List<Sketch> tiny() {
    Stream<Sketch> plain =
        Stream.generate(() -> inputs.upTo(Generator.RANDOM, TINY_SIDE)).limit(2 * MOST_BOARDS);
    return Stream.concat(plain, inputs.mixed(MOST_BOARDS, TINY_SIDE).stream())
        .sorted(Comparator.comparingInt(Sketch::cells))
        .toList();
  }

  /** Small boards, smallest first, and many to a file where the format allows. */
  public List<Supplier<List<Sketch>>> small() {
    List<Supplier<List<Sketch>>> files = new ArrayList<>();
    if (!single) {
      files.add(this::tiny);
    }
    for (int wanted : SIDES) {
      int side = Math.min(wanted, generator.promises().mostSide());
      int count = Math.min(MOST_BOARDS, MOST_CELLS / (side * side));
      for (int copy = 0; copy < (single ? 3 : 1); copy++) {
        files.add(() -> inputs.mixed(single ? 1 : count, side));
      }
    }
    return files;
  }

  /**
   * The thinnest boards; pairs of large ones, to catch tables that are only partly cleared; then
   * the largest of each kind, with small ones after it.
   */
  public List<Supplier<List<Sketch>>> large() {
    List<Supplier<List<Sketch>>> files = new ArrayList<>();
    for (Sketch thin : inputs.thinnest()) {
      files.add(() -> List.of(thin));
    }
    for (String kind : single ? List.<String>of() : List.of(Generator.OPEN, Generator.RANDOM)) {
      files.add(() -> inputs.largePair(kind));
    }
    for (String kind : Inputs.kinds(generator)) {
      files.add(
          () -> {
            List<Sketch> boards = new ArrayList<>(List.of(inputs.largest(kind)));
            boards.addAll(inputs.mixed(single ? 0 : 3, 12));
            return boards;
          });
    }
    return files;
  }
}
