package breadth.toolkit.generate;

import breadth.puzzle.Framing;
import breadth.puzzle.input.Sketch;
import breadth.toolkit.rules.Problem;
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
  private final Framing framing;

  public Suite(Problem problem, Framing framing, long seed) {
    this.framing = framing;
    inputs = new Inputs(problem, seed);
  }

  /**
   * Many of the least boards, in order of size, so that the first one failed is the smallest. The
   * other files are in no order, since leftovers show only when a smaller board follows a larger.
   */
  private List<Sketch> tiny() {
    Stream<Sketch> plain =
        Stream.generate(() -> inputs.upTo(Inputs.RANDOM, TINY_SIDE)).limit(2 * MOST_BOARDS);
    return Stream.concat(plain, inputs.mixed(MOST_BOARDS, TINY_SIDE).stream())
        .sorted(Comparator.comparingLong(Sketch::size))
        .toList();
  }

  /** Small boards, smallest first, and as many to a file as the judge may have. */
  public List<Supplier<List<Sketch>>> small() {
    List<Supplier<List<Sketch>>> files = new ArrayList<>();
    boolean holdsMany = framing.mostBoards() >= 3 * MOST_BOARDS;
    if (holdsMany) {
      files.add(this::tiny);
    }
    for (int side : SIDES) {
      int count = boards(Math.min(MOST_BOARDS, MOST_CELLS / (side * side)));
      for (int copy = 0; copy < (holdsMany ? 1 : 3); copy++) {
        files.add(() -> inputs.mixed(count, side));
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
      files.add(() -> filled(List.of(thin), 1));
    }
    List<String> kinds = inputs.kinds();
    for (String kind : kinds) {
      if (framing.mostBoards() > 1 && (kind.equals(Kinds.OPEN) || kind.equals(Kinds.RANDOM))) {
        files.add(() -> filled(inputs.largePair(kind), 2));
      }
    }
    for (String kind : kinds) {
      files.add(() -> filled(inputs.largest(kind).stream().toList(), 4));
    }
    return files;
  }

  /** With small boards after these, to make about this many. */
  private List<Sketch> filled(List<Sketch> first, int wanted) {
    List<Sketch> boards = new ArrayList<>(first);
    boards.addAll(inputs.mixed(boards(wanted) - first.size(), 12));
    return boards;
  }

  private int boards(int wanted) {
    return Math.max(Math.max(1, framing.leastBoards()), Math.min(framing.mostBoards(), wanted));
  }
}
