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
  /** One range may depend on an earlier count, so they are found for a size that is wanted. */
  public static Shape of(Problem problem, List<Integer> wanted) {
    Drafter drafter = new Drafter(new Size(wanted, 1), Terrain.RANDOM, new Random(0), true);
    problem.guard(() -> drafter.draft(problem.puzzle().input()));
    return drafter.shape();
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
