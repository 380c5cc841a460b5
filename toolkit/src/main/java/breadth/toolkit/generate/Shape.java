package breadth.toolkit.generate;

import breadth.puzzle.input.Part;
import breadth.puzzle.input.Words;
import breadth.toolkit.rules.Problem;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * What can be told of a format by running it as far as its first grid.
 *
 * @param sides the range of each count that sets the input's size
 * @param hasWalls whether it has a grid that can be made a maze
 */
public record Shape(List<Part.Numeral> sides, boolean hasWalls) {
  private static final int MOST_PROBES = 20;
  private static final int PROBE_SCALE = 8;

  /** One range may depend on an earlier count, so they are found for a size that is wanted. */
  public static Shape of(Problem problem, List<Integer> wanted) {
    Shape shape = new Shape(List.of(), false);
    // A draft that breaks a requirement ends early, so the one that gets furthest tells the most.
    for (int seed = 0; seed < MOST_PROBES; seed++) {
      Drafter drafter =
          new Drafter(
              new Size(List.of(), PROBE_SCALE),
              Terrain.RANDOM,
              new Random(seed),
              Integer.MAX_VALUE);
      boolean isWhole =
          problem.guard(() -> drafter.draft(problem.puzzle().input())).isPresent()
              || drafter.hasReachedGrid();
      shape =
          isWhole || drafter.shape().sides.size() > shape.sides.size() ? drafter.shape() : shape;
      if (isWhole) {
        break;
      }
    }
    return wanted.isEmpty() ? shape : shape.at(wanted, problem);
  }

  private Shape at(List<Integer> wanted, Problem problem) {
    for (int seed = 0; seed < MOST_PROBES && !sides.isEmpty(); seed++) {
      Drafter drafter =
          new Drafter(
              new Size(wanted, PROBE_SCALE), Terrain.RANDOM, new Random(seed), sides.size());
      problem.guard(() -> drafter.draft(problem.puzzle().input()));
      if (drafter.shape().sides.size() == sides.size()) {
        return new Shape(drafter.shape().sides, hasWalls);
      }
    }
    return this;
  }

  /** Whether these are sides that the judge has. */
  public boolean allows(List<Integer> wanted) {
    return wanted.size() == sides.size()
        && IntStream.range(0, sides.size()).allMatch(i -> sides.get(i).value() == wanted.get(i));
  }

  /** Such as "ROWSxCOLUMNS, with sides from 3 to 500". */
  @Override
  public String toString() {
    String names = String.join("x", sides.stream().map(Part.Numeral::name).toList());
    List<String> ranges =
        sides.stream().map(side -> "from " + side.least() + " to " + side.most()).toList();
    boolean areAlike = sides.size() > 1 && ranges.stream().distinct().count() == 1;
    return Words.printable(
        names + ", " + (areAlike ? "with sides " + ranges.get(0) : String.join(" by ", ranges)));
  }
}
