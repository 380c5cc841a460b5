package breadth.toolkit.generate;

import breadth.toolkit.read.Part;
import breadth.toolkit.read.Words;
import breadth.toolkit.rules.Problem;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * What can be told of a format by running it as far as its first grid.
 *
 * @param sides the range of each count that sets the input's size
 * @param hasWalls whether it has a grid that can be made a maze
 * @param hasGraph whether it has a list of edges
 */
public record FormatShape(List<Part.Numeral> sides, boolean hasWalls, boolean hasGraph) {
  private static final int MOST_PROBES = 20;
  private static final int PROBE_SCALE = 8;

  /** One range may depend on an earlier count, so they are found for a size that is wanted. */
  public static FormatShape of(Problem problem, List<Integer> wanted) {
    FormatShape shape = new FormatShape(List.of(), false, false);
    // A draft that breaks a requirement ends early, so the one that gets furthest tells the most.
    for (int seed = 0; seed < MOST_PROBES; seed++) {
      RandomInput randomInput =
          new RandomInput(
              new InputSize(List.of(), PROBE_SCALE),
              Terrain.RANDOM,
              new Random(seed),
              Integer.MAX_VALUE);
      boolean isWhole =
          problem.guard(() -> randomInput.draft(problem.puzzle().input())).isPresent()
              || randomInput.hasReachedGrid();
      shape =
          isWhole || randomInput.shape().sides.size() > shape.sides.size()
              ? randomInput.shape()
              : shape;
      if (isWhole) {
        break;
      }
    }
    return wanted.isEmpty()
        ? new FormatShape(shape.sides, shape.hasWalls, hasGraph(problem))
        : shape.at(wanted, problem);
  }

  /** The counts differ, so that a row and a column are not taken for the two ends of an edge. */
  private static boolean hasGraph(Problem problem) {
    RandomInput probe =
        new RandomInput(
            new InputSize(List.of(7, 9, 11, 13), PROBE_SCALE),
            Terrain.RANDOM,
            new Random(0),
            Integer.MAX_VALUE);
    problem.guard(() -> probe.draft(problem.puzzle().input()));
    return probe.shape().hasGraph;
  }

  private FormatShape at(List<Integer> wanted, Problem problem) {
    for (int seed = 0; seed < MOST_PROBES && !sides.isEmpty(); seed++) {
      RandomInput randomInput =
          new RandomInput(
              new InputSize(wanted, PROBE_SCALE), Terrain.RANDOM, new Random(seed), sides.size());
      problem.guard(() -> randomInput.draft(problem.puzzle().input()));
      if (randomInput.shape().sides.size() == sides.size()) {
        return new FormatShape(randomInput.shape().sides, hasWalls, hasGraph);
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
