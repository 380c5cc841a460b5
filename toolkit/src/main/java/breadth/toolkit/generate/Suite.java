package breadth.toolkit.generate;

import breadth.puzzle.Framing;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A graded set of files, from tiny boards to the judge's largest, of which no one output passes
 * more than a fifth. They are all made when the first is asked for, and a set with a {@link
 * Inputs#gap} is refused then.
 */
public final class Suite {
  private static final int[] SIDES = {4, 5, 6, 8, 12, 20, 50};
  private static final int TINY_SIDE = 5;
  private static final int MOST_BOARDS = 200;

  /** Few enough cells in a file of small boards for a slow language. */
  private static final int MOST_CELLS = 12_000;

  /** How often a file is drawn again, before one of another kind or size takes its place. */
  private static final int LARGE_DRAWS = 2;

  private static final int SMALL_DRAWS = 20;
  private static final int OTHER_DRAWS = 100 * SIDES.length;

  private final Problem problem;
  private final Inputs inputs;
  private final Framing framing;
  private final List<Supplier<List<ParsedInput>>> large;
  private final List<Supplier<List<ParsedInput>>> small = new ArrayList<>();

  /** The large files and then the small, which are cheaper to draw again. */
  private final List<List<ParsedInput>> files = new ArrayList<>();

  public Suite(Problem problem, Framing framing, long seed) {
    this.problem = problem;
    this.framing = framing;
    inputs = new Inputs(problem, seed);
    large = inputs.largeFiles(framing).stream().map(Inputs.LargeFile::boards).toList();
    boolean holdsMany = framing.mostBoards() >= 3 * MOST_BOARDS;
    if (holdsMany) {
      small.add(this::tiny);
    }
    for (int side : SIDES) {
      int count = inputs.affordable(framing, Math.min(MOST_BOARDS, MOST_CELLS / (side * side)));
      for (int copy = 0; copy < (holdsMany ? 1 : 3); copy++) {
        small.add(() -> inputs.filled(framing, List.of(), count, side));
      }
    }
  }

  /** Small boards, smallest first, and as many to a file as the judge may have. */
  public List<Supplier<List<ParsedInput>>> small() {
    return files(large.size(), small.size());
  }

  /** The files of {@link Inputs#largeFiles}. */
  public List<Supplier<List<ParsedInput>>> large() {
    return files(0, large.size());
  }

  /** What the files lack, a line for each thing. */
  public List<String> omissions() {
    all();
    return inputs.omissions().lines();
  }

  private List<Supplier<List<ParsedInput>>> files(int first, int count) {
    List<Supplier<List<ParsedInput>>> some = new ArrayList<>();
    for (int i = first; i < first + count; i++) {
      int index = i;
      some.add(() -> all().get(index));
    }
    return some;
  }

  private List<List<ParsedInput>> all() {
    if (files.isEmpty()) {
      Variety variety = new Variety(problem, large.size() + small.size());
      large.forEach(file -> files.add(variety.choose(draws(file, LARGE_DRAWS), others())));
      small.forEach(file -> files.add(variety.choose(draws(file, SMALL_DRAWS), others())));
      Optional<String> gap = inputs.gap();
      if (gap.isPresent()) {
        throw new NoSuchInput(gap.get());
      }
    }
    return files;
  }

  private static List<Supplier<List<ParsedInput>>> draws(
      Supplier<List<ParsedInput>> file, int count) {
    return Stream.generate(() -> file).limit(count).toList();
  }

  /** Files of every small size, from the largest down, and round again. */
  private List<Supplier<List<ParsedInput>>> others() {
    List<Supplier<List<ParsedInput>>> others = new ArrayList<>();
    for (int i = OTHER_DRAWS - 1; i >= 0; i--) {
      int side = SIDES[i % SIDES.length];
      others.add(() -> inputs.filled(framing, List.of(), 4, side));
    }
    return others;
  }

  /**
   * Many of the least boards, in order of size, so that the first one failed is the smallest. The
   * other files are in no order, since leftovers show only when a smaller board follows a larger.
   */
  private List<ParsedInput> tiny() {
    int third = inputs.affordable(framing, MOST_BOARDS);
    List<ParsedInput> plain =
        Stream.generate(() -> inputs.upTo(Inputs.RANDOM, TINY_SIDE)).limit(2L * third).toList();
    return inputs.filled(framing, plain, 3 * third, TINY_SIDE).stream()
        .sorted(Comparator.comparingLong(ParsedInput::size))
        .toList();
  }
}
