package breadth.toolkit.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Cell;
import breadth.puzzle.Direction;
import breadth.puzzle.Format;
import breadth.puzzle.Grid;
import breadth.puzzle.Guided;
import breadth.puzzle.Legend;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.toolkit.Graph;
import breadth.toolkit.check.Referee;
import breadth.toolkit.check.Strictness;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.Lines;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.rules.RulesFault;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the search that is chosen for a puzzle to Bellman and Ford's, on seeded random graphs. */
class SolverTest {
  private static final Limits NONE = Limits.defaults();
  private static final int NODES = 9;
  private static final int ROUNDS = Integer.getInteger("rounds", 500);

  /** The share of edges that do not cost just 1: a rare one is the easiest to overlook. */
  @ParameterizedTest
  @CsvSource({"0,1,0", "10,1,0", "50,1,0", "10,9,0", "10,1,9", "100,9,9"})
  void anyCostsAreFoundOut(int percent, int mostCost, int mostSecond) {
    Random random = new Random(percent + mostCost);
    for (int i = 0; i < ROUNDS; i++) {
      List<Graph.Edge> edges = graph(random, percent, mostCost, mostSecond);
      Optional<Score> best = Optional.ofNullable(bellmanFord(edges)[Graph.GOAL]);
      assertThat(score(new Graph(Answer.cost()), edges)).as("%s", edges).isEqualTo(best);
      assertThat(score(new Graph(Answer.cost().within(2)), edges))
          .as("%s", edges)
          .isEqualTo(best.filter(score -> score.cost() <= 2));
      assertThat(score(new Estimated(), edges)).as("%s", edges).isEqualTo(best);
      assertThat(score(new Graph(Answer.greatest()), edges).orElseThrow().cost())
          .isEqualTo(
              Stream.of(bellmanFord(edges))
                  .filter(Objects::nonNull)
                  .mapToLong(Score::cost)
                  .max()
                  .orElseThrow());
    }
  }

  @Test
  void bothEndsMeetOnABestRoute() {
    Random random = new Random(1);
    for (int i = 0; i < ROUNDS; i++) {
      List<Graph.Edge> edges = graph(random, 0, 1, 0);
      Optional<Score> best = Optional.ofNullable(bellmanFord(edges)[Graph.GOAL]);
      assertThat(score(new TwoEnded(Answer.cost()), edges)).as("%s", edges).isEqualTo(best);
      assertThat(score(new TwoEnded(Answer.cost().within(2)), edges))
          .as("%s", edges)
          .isEqualTo(best.filter(score -> score.cost() <= 2));
    }
  }

  @Test
  void aBidirectionalSearchRefusesOtherCosts() {
    assertThatThrownBy(
            () -> score(new TwoEnded(Answer.cost()), List.of(new Graph.Edge(0, 1, 2, 0, "a"))))
        .isInstanceOf(RulesFault.class)
        .hasMessageContaining("The move 'a' does not cost 1");
  }

  @Test
  void aHeuristicThatHidesTheBestRouteIsCaught() {
    Graph misled =
        new Estimated() {
          @Override
          public int lowerBound(List<Edge> edges, Integer node) {
            return node == 2 ? 9 : 0;
          }
        };
    Game<?, ?> game = misled.problem().read(Graph.board("0 2 1 0 a,2 1 1 0 b,0 1 3 0 a")).get(0);
    assertThatThrownBy(() -> Solver.solve(game, NONE))
        .hasMessageContaining(
            "lowerBound is 9 at 2, but a route from there to a goal costs only 1");
  }

  @Test
  void distancesToStatesMayPassAnInt() {
    Graph far =
        new Graph(Answer.distancesTo(List.of(1, 5, 0)).orElse("INF")) {
          @Override
          public void moves(List<Edge> edges, Integer node, MoveList<Integer> moves) {
            edges.stream()
                .filter(edge -> edge.from() == node)
                .forEach(edge -> moves.add("a", edge.to(), Integer.MAX_VALUE));
          }
        };
    Game<?, ?> game = far.problem().read(Graph.board("0 2 1 0 a,2 1 1 0 a")).get(0);
    assertThat(OutputLines.of(game, 1, Solver.solve(game, NONE)))
        .containsExactly("4294967294 INF 0");
    assertThat(
            new Referee(far.problem(), Lines.of("out", "4294967294 7 0"))
                .judge(1, game, Strictness.JUDGE)
                .verdict()
                .reason())
        .isEqualTo("the number for 5 is '7', but its distance is INF");
  }

  @Test
  void theGreatestDistanceMayBeJustWithinItsLimit() {
    List<Graph.Edge> loop =
        List.of(new Graph.Edge(0, 2, 1, 0, "a"), new Graph.Edge(2, 0, 1, 0, "a"));
    assertThat(score(new Graph(Answer.greatest().within(1)), loop)).contains(new Score(1, 0));
    assertThat(score(new Graph(Answer.greatest().within(0)), loop)).isEmpty();
  }

  @Test
  void aLimitIsNeverTakenForImpossible() {
    Game<?, ?> game =
        new Graph(Answer.cost().within(5))
            .problem()
            .read(Graph.board("0 2 1 0 a,2 3 1 0 a,3 1 1 0 a"))
            .get(0);
    assertThat(Solver.solve(game, NONE.maxStates(2))).isInstanceOf(Outcome.Stopped.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          distances => 2 3|S#.|..# => 0 - -|1 2 -
          distances => 1 3|S.S => 0 1 0
          distances => 1 2|.. => - -
          greatestTo => 2 3|S#.|... => 4
          greatestTo => 1 3|S#. => -
          greatestTo => 1 1|# => 0
          greatest => 1 4|S.#. => 1
          """)
  void distancesOnAGrid(String asked, String input, String expected) {
    Function<Grid, Answer> answer =
        grid ->
            switch (asked) {
              case "distances" -> Answer.distances();
              case "greatestTo" -> Answer.greatestTo(grid.all('.'));
              default -> Answer.greatest();
            };
    Game<?, ?> game =
        new Problem("spread", new Spread(answer, false)).read(input.replace('|', '\n')).get(0);
    assertThat(String.join("|", OutputLines.of(game, 1, Solver.solve(game, NONE))))
        .isEqualTo(expected);
  }

  @Test
  void cellsMayLieFarOffTheGrid() {
    Game<?, ?> game =
        new Problem("spread", new Spread(grid -> Answer.cost(), true)).read("1 1\nS\n").get(0);
    assertThat(Solver.solve(game, NONE).orElseThrow().score().cost()).isEqualTo(20);
  }

  private record Spread(Function<Grid, Answer> asked, boolean leavesGrid)
      implements Puzzle<Grid, Cell> {
    @Override
    public Format<Grid> input() {
      return Format.of(in -> in.sizedGrid(1, 9, Legend.floor(".").walls("#").any("S")));
    }

    @Override
    public List<Cell> starts(Grid grid) {
      return grid.all('S');
    }

    @Override
    public void moves(Grid grid, Cell at, MoveList<Cell> moves) {
      Direction.FOUR.stream()
          .filter(way -> leavesGrid || grid.isOpen(at.step(way)))
          .forEach(way -> moves.add(way.letter(), at.step(way)));
    }

    @Override
    public boolean isGoal(Grid grid, Cell at) {
      return at.equals(new Cell(-10, 10));
    }

    @Override
    public Answer answer(Grid grid) {
      return asked.apply(grid).orElse("-");
    }
  }

  private static final class TwoEnded extends Graph
      implements Bidirectional<List<Graph.Edge>, Integer> {
    TwoEnded(Answer answer) {
      super(answer);
    }

    @Override
    public List<Integer> goals(List<Edge> edges) {
      return List.of(GOAL);
    }

    @Override
    public void movesInto(List<Edge> edges, Integer node, MoveList<Integer> moves) {
      edges.stream()
          .filter(edge -> edge.to() == node)
          .forEach(edge -> moves.add(edge.name(), edge.from(), edge.cost()));
    }
  }

  /** Any route ends with an edge into the goal. */
  private static class Estimated extends Graph implements Guided<List<Graph.Edge>, Integer> {
    Estimated() {
      super(Answer.cost());
    }

    @Override
    public int lowerBound(List<Edge> edges, Integer node) {
      return node == GOAL
          ? 0
          : edges.stream()
              .filter(edge -> edge.to() == GOAL)
              .mapToInt(Edge::cost)
              .min()
              .orElse(Search.DEAD_END);
    }
  }

  private static List<Graph.Edge> graph(Random random, int percent, int mostCost, int mostSecond) {
    return Stream.generate(
            () -> {
              boolean isOdd = random.nextInt(100) < percent;
              return new Graph.Edge(
                  random.nextInt(NODES),
                  random.nextInt(NODES),
                  isOdd ? random.nextInt(mostCost + 1) : 1,
                  isOdd ? random.nextInt(mostSecond + 1) : 0,
                  "a");
            })
        .limit(random.nextInt(30))
        .toList();
  }

  private static Optional<Score> score(Graph puzzle, List<Graph.Edge> edges) {
    String board =
        Graph.board(
            edges.stream()
                .map(
                    edge ->
                        edge.from()
                            + " "
                            + edge.to()
                            + " "
                            + edge.cost()
                            + " "
                            + edge.second()
                            + " a")
                .collect(Collectors.joining(",")));
    return Solver.solve(puzzle.problem().read(board).get(0), NONE).answer().map(Solution::score);
  }

  private static Score[] bellmanFord(List<Graph.Edge> edges) {
    Score[] best = new Score[NODES];
    best[0] = new Score(0, 0);
    for (int round = 0; round < NODES; round++) {
      for (Graph.Edge edge : edges) {
        Score through =
            best[edge.from()] == null
                ? null
                : best[edge.from()].plus(new Score(edge.cost(), edge.second()));
        if (through != null
            && (best[edge.to()] == null || through.compareTo(best[edge.to()]) < 0)) {
          best[edge.to()] = through;
        }
      }
    }
    return best;
  }
}
