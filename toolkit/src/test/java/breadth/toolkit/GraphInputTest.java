package breadth.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.Edges;
import breadth.toolkit.generate.Constraints;
import breadth.toolkit.generate.Examiner;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.generate.Shrinker;
import breadth.toolkit.mistake.Work;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GraphInputTest {
  static List<Edges> formats() {
    return List.of(
        Edges.undirected(),
        Edges.undirected().simple(),
        Edges.directed().fromZero().costs(0, 9).simple().connected(),
        Edges.undirected().tree());
  }

  @ParameterizedTest
  @MethodSource("formats")
  void everyShapeKeepsThePromises(Edges format) {
    Problem problem = new Roads(format, 200).problem();
    Inputs inputs = new Inputs(problem, 1);
    assertThat(inputs.kinds()).contains("path", "tree", "star", "cycle", "grid", "dense", "layers");
    for (String kind :
        List.of("random", "path", "tree", "star", "cycle", "grid", "dense", "layers")) {
      for (ParsedInput input :
          List.of(
              inputs.upTo(kind, 3), inputs.upTo(kind, 12), inputs.largest(kind).orElseThrow())) {
        assertThat(Constraints.broken(problem.read(input.text()).get(0))).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3 3/1 2/2 1/2 3, no edge twice",
    "3 3/1 2/2 2/2 3, to itself",
    "4 2/1 4/2 3, a way from node 1 to every node"
  })
  void aGraphThatBreaksAPromiseIsSolvedButNotValid(String lines, String promise) {
    Problem problem = new Roads(Edges.undirected().simple().connected(), 9).problem();
    String text = lines.replace('/', '\n');
    assertThat(Constraints.broken(problem.read(text).get(0)).orElseThrow()).contains(promise);
    assertThat(cost(problem, problem.read(text).get(0).parsedInput())).isPositive();
  }

  @Test
  void onlyAnUndirectedEdgeLeadsBack() {
    for (Edges format : List.of(Edges.directed(), Edges.undirected())) {
      Problem problem = new Roads(format.costs(1, 9), 9).problem();
      assertThat(cost(problem, problem.read("2 1\n2 1 7").get(0).parsedInput()))
          .isEqualTo(format.isDirected() ? -1 : 7);
    }
  }

  @Test
  void theLongestIsAPathThroughMostNodesAndShrinksToTheShortestThatFails() {
    Problem problem = new Roads(Edges.undirected().simple().connected(), 2000).problem();
    ParsedInput longest = new Inputs(problem, 1).largest("longest").orElseThrow();
    assertThat(cost(problem, longest)).isGreaterThan(1900);

    ParsedInput shrunk =
        new Shrinker(
                problem, List.of(longest), boards -> cost(problem, boards.get(0)) >= 20, () -> true)
            .shrink(1)
            .get(0);
    assertThat(shrunk.text()).startsWith("21 20\n");
  }

  private static long cost(Problem problem, ParsedInput input) {
    return new Examiner(problem, new Work(), Long.MAX_VALUE).solve(input).cost();
  }
}
