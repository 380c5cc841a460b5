package breadth.toolkit.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Bidirectional;
import breadth.puzzle.Format;
import breadth.puzzle.Guided;
import breadth.puzzle.MoveList;
import breadth.puzzle.Puzzle;
import breadth.puzzle.override.Incumbent;
import breadth.search.Costs;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.toolkit.analyze.Analysis;
import breadth.toolkit.play.Play;
import breadth.toolkit.rules.BrokenContract;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bridge finds out the costs, takes the shortcuts, and gives one route on any threads. */
class RulesSearchTest {
  private static final Limits NONE = Limits.defaults();
  private static final int GOAL = 99;

  private static class Numbers implements Puzzle<Integer, Integer> {
    final Answer answer;
    final BiConsumer<Integer, MoveList<Integer>> rules;

    Numbers(Answer answer, BiConsumer<Integer, MoveList<Integer>> rules) {
      this.answer = answer;
      this.rules = rules;
    }

    @Override
    public Format<Integer> input() {
      return Format.of(in -> in.number("GOAL", 0, 999_999));
    }

    @Override
    public List<Integer> starts(Integer goal) {
      return List.of(0);
    }

    @Override
    public void moves(Integer goal, Integer state, MoveList<Integer> moves) {
      rules.accept(state, moves);
    }

    @Override
    public boolean isGoal(Integer goal, Integer state) {
      return state.equals(goal);
    }

    @Override
    public Answer answer(Integer goal) {
      return answer;
    }

    Problem problem() {
      return new Problem("numbers", this);
    }

    @SuppressWarnings("unchecked")
    Game<Integer, Integer> game(int goal) {
      return (Game<Integer, Integer>) problem().read(goal + "").get(0);
    }
  }

  /** From edges such as "0 1 1 a": two ends, a cost and a name. */
  private static BiConsumer<Integer, MoveList<Integer>> edges(String edges) {
    return (state, moves) -> {
      for (String edge : edges.split(";", -1)) {
        String[] words = edge.split(" ", -1);
        if (Integer.parseInt(words[0]) == state) {
          moves.add(words[3], Integer.parseInt(words[1]), Integer.parseInt(words[2]));
        }
      }
    };
  }

  private static RulesSearch<Integer, Integer> search(Game<Integer, Integer> game) {
    return RulesSearch.of(game, game.starts(), NONE, new Incumbent());
  }

  private static String route(Game<Integer, Integer> game) {
    return Solver.route(game, NONE).answer().map(RouteSolution::route).orElse("none");
  }

  @ParameterizedTest
  @CsvSource({
    "0 1 1 a;0 2 1 b;1 99 1 c;2 99 1 d, ac, ac",
    "0 1 1 a;0 2 1 b;1 99 1 c;2 99 0 d, bd, bd",
    "0 1 1 a;0 99 1 b;1 99 0 c, b, ac",
    "0 99 3 a;0 1 1 b;1 99 1 c, bc, bc",
    "0 1 0 a;1 99 3 b;1 2 1 c;2 99 1 d, acd, acd",
    "0 1 1 a;1 0 2 b, none, none"
  })
  void aMoveOfAnotherCostIsSeenInTime(String edges, String any, String first) {
    assertThat(route(new Numbers(Answer.anyRoute(), edges(edges)).game(GOAL))).isEqualTo(any);
    assertThat(route(new Numbers(Answer.firstRoute(), edges(edges)).game(GOAL))).isEqualTo(first);
  }

  @Test
  void aFreeMoveFromTheLastLayerWithinTheLimitCounts() {
    String edges = "0 1 1 a;0 2 1 b;1 3 1 c;2 99 0 d";
    assertThat(route(new Numbers(Answer.cost().within(1), edges(edges)).game(GOAL)))
        .isEqualTo("bd");
  }

  @Test
  void aLimitOnCostEndsAnEndlessSpace() {
    Numbers puzzle = new Numbers(Answer.cost().within(5), (n, moves) -> moves.add("a", n + 1));
    Incumbent progress = new Incumbent();
    assertThat(Solver.solve(puzzle.game(GOAL), NONE, progress))
        .isEqualTo(new Outcome.Unreachable<>());
    assertThat(progress.states()).isLessThan(10);
  }

  @Test
  void aLowerBoundKeepsTheSearchOffTheWrongSide() {
    class Towards extends Numbers implements Guided<Integer, Integer> {
      Towards(Answer answer) {
        super(answer, (n, moves) -> List.of(n - 1, n + 1).forEach(next -> moves.add("a", next)));
      }

      @Override
      public int lowerBound(Integer goal, Integer state) {
        return Math.abs(goal - state);
      }
    }
    for (Answer answer : List.of(Answer.cost(), Answer.firstRoute())) {
      Game<Integer, Integer> game = new Towards(answer).game(GOAL);
      Incumbent progress = new Incumbent();
      RulesSearch<Integer, Integer> search = RulesSearch.of(game, game.starts(), NONE, progress);
      assertThat(search.route(Long.MAX_VALUE).orElseThrow().cost()).isEqualTo(GOAL);
      assertThat(progress.states()).isLessThan(GOAL + 10);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0, true, false", "2, 0, false, false", "1, 1, false, true"})
  void theSearchTellsWhichCostsItSaw(int cost, int second, boolean allOne, boolean anySecond) {
    Numbers puzzle =
        new Numbers(
            Answer.cost(),
            (n, moves) -> {
              moves.add("a", 0, cost, 0);
              moves.add("b", 0, cost, second);
              moves.add("c", 0, cost, 0);
            });
    RulesSearch<Integer, Integer> search = search(puzzle.game(GOAL));
    assertThat(search.route(Long.MAX_VALUE).answer()).isEmpty();
    assertThat(List.of(search.allCostOne(), search.anySecondCost()))
        .containsExactly(allOne, anySecond);
  }

  @Test
  void aMoveWithANegativeCostIsNamed() {
    assertThatThrownBy(
            () -> search(new Numbers(Answer.cost(), edges("0 1 -1 a")).game(GOAL)).route(9))
        .hasMessageContaining("the move 'a' has a negative cost");
  }

  @Test
  void aStoppedSearchClaimsNoMoreThanItKnows() {
    // The limit is met while the layer of cost 1 is expanded, before its free move is seen.
    Numbers puzzle =
        new Numbers(
            Answer.cost(),
            (n, moves) -> {
              for (int i = 1000; n == 0 && i < 2000; i++) {
                moves.add("a", i);
              }
              moves.add("b", n == 1999 ? GOAL : n + 1000, n == 1999 ? 0 : 1);
            });
    Incumbent progress = new Incumbent();
    assertThat(Solver.solve(puzzle.game(GOAL), NONE.maxStates(1010), progress))
        .isEqualTo(new Outcome.Stopped<>(Limit.STATES, 1));
    assertThat(List.of(progress.lowerBound(), progress.states())).containsExactly(1L, 1001L);
  }

  @Test
  void aWrongGuessProvesNothing() {
    Incumbent progress = new Incumbent();
    Numbers puzzle = new Numbers(Answer.cost(), edges("0 1 1 a;0 99 0 b"));
    assertThat(Solver.solve(puzzle.game(GOAL), NONE, progress).orElseThrow().score().cost())
        .isZero();
    assertThat(progress.lowerBound()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"1", "0", "2"})
  void threadsShareALargeBoardAndFindTheSameRoute(int lateCost) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Numbers puzzle =
        new Numbers(
            Answer.anyRoute(),
            (n, moves) -> {
              threads.add(Thread.currentThread());
              for (int bit = 0; bit < 15; bit++) {
                boolean isLate = Integer.bitCount(n) == 7 && n % 999 == 0;
                moves.add("" + (char) ('a' + bit), n ^ 1 << bit, isLate ? lateCost : 1);
              }
            });
    String alone = route(puzzle.game(511));
    assertThat(threads).hasSize(1);
    assertThat(route(puzzle.game(511).onThreads(3))).isEqualTo(alone).hasSize(9);
    assertThat(threads.size()).isGreaterThan(1);
  }

  /** A state is a place below 100, and in its hundreds a clock. */
  private static class Timed extends Numbers {
    Timed(Answer answer, int cost) {
      super(answer, (n, moves) -> moves.add("a", n / 100 * 100 + 100 + (n % 100 + 2) % 10, cost));
    }

    @Override
    public Object visitedKey(Integer goal, Integer state) {
      return List.of(state % 100);
    }

    @Override
    public boolean isGoal(Integer goal, Integer state) {
      return state % 100 == goal;
    }
  }

  private static class TimedAndGuided extends Timed implements Guided<Integer, Integer> {
    int bounds;

    TimedAndGuided(Answer answer) {
      super(answer, 1);
    }

    @Override
    public int lowerBound(Integer goal, Integer state) {
      bounds++;
      return isGoal(goal, state) ? 0 : 1;
    }
  }

  private interface Reversible extends Bidirectional<Integer, Integer> {
    @Override
    default List<Integer> goals(Integer goal) {
      return List.of(goal);
    }

    @Override
    default void movesInto(Integer goal, Integer state, MoveList<Integer> moves) {
      moves(goal, state, moves);
    }
  }

  @Test
  void aKeyEndsAnEndlessSpaceWithOrWithoutABound() {
    TimedAndGuided guided = new TimedAndGuided(Answer.cost());
    for (Timed puzzle : List.of(new Timed(Answer.firstRoute(), 1), guided)) {
      assertThat(search(puzzle.game(6)).route(Long.MAX_VALUE).orElseThrow().last()).isEqualTo(306);
      assertThat(search(puzzle.game(7)).route(Long.MAX_VALUE).answer()).isEmpty();
    }
    assertThat(guided.bounds).isPositive();
  }

  @Test
  void shortcutsThatCannotGoTogetherAreRefused() {
    class Keyed extends Timed implements Reversible {
      Keyed() {
        super(Answer.cost(), 1);
      }
    }
    class Bounded extends Numbers implements Reversible, Guided<Integer, Integer> {
      Bounded() {
        super(Answer.cost(), (n, moves) -> {});
      }

      @Override
      public int lowerBound(Integer goal, Integer state) {
        return 0;
      }
    }
    Map.of(
            new Keyed(), "both movesInto and visitedKey",
            new Bounded(), "both movesInto and lowerBound",
            new TimedAndGuided(Answer.firstRoute()), "both visitedKey and lowerBound")
        .forEach(
            (puzzle, words) ->
                assertThatThrownBy(() -> search(puzzle.game(6)))
                    .isInstanceOf(BrokenContract.class)
                    .hasMessageContaining(words));
    assertThatThrownBy(() -> route(new Timed(Answer.cost(), 2).game(6)))
        .hasMessageContaining("as every move must in a puzzle with visitedKey");
  }

  private static List<String> watched(Numbers puzzle) {
    return search(puzzle.game(GOAL))
        .watch(
            layers -> {
              List<String> seen = new ArrayList<>();
              while (layers.advance()) {
                seen.add((layers.isBackward() ? "back " : "") + layers.cost() + layers.states());
              }
              return seen;
            });
  }

  @Test
  void aWatcherSeesTheLayersOfTheRightSearch() {
    class TwoEnded extends Numbers implements Reversible {
      TwoEnded() {
        super(Answer.cost(), edges("0 1 1 a;0 2 1 a;1 3 1 a;3 1 1 a;3 99 1 a;99 3 1 a"));
      }
    }
    assertThat(watched(new TwoEnded()))
        .containsExactly("0[0]", "back 0[99]", "1[1, 2]", "back 1[3]", "back 2[1]");
    assertThat(watched(new Numbers(Answer.cost(), edges("0 1 0 a;1 99 5 b;99 2 1 c"))))
        .containsExactly("0[0, 1]", "5[99]");
  }

  @Test
  void aWrongGuessIsNotTakenForRulesThatChange() {

    RulesSpace<List<Integer>> space =
        new RulesSpace<>(
            (list, moves) -> {
              moves.add("a", List.of(list.get(0) + 1));
              moves.add("b", list, 2);
            },
            Costs.UNIT,
            "");
    assertThat(Search.ofObjects(space).from(List.of(0)).traverse()).hasSize(2);
    assertThat(space.hasEnded()).isTrue();
  }

  @Test
  void aRouteMayEndAnywhere() {
    Game<Integer, Integer> game =
        new Numbers(Answer.cost(), edges("0 2 1 a;0 1 0 b;1 2 0 c")).game(GOAL);
    assertThat(search(game).routeToAny(n -> n == 2).map(Play::names).answer())
        .contains(List.of("b", "c"));
  }

  @ParameterizedTest
  @CsvSource({
    "0 1 1 a;0 2 1 b;1 99 1 c;2 99 1 d;2 3 1 e;99 4 1 f, 2, 5, 1, '[1, 2, 2]'",
    "0 0 0 a;0 1 1 b;0 99 1 c;1 99 0 d, 2, 3, 0, '[1, 2]'",
    "0 1 0 a;1 0 0 b;0 99 2 c;1 99 2 d;1 2 7 e, 2, 4, 1, '[1, 2, 1]'"
  })
  void analysisCountsWhateverMovesCost(
      String edges, int routes, long states, long lost, String depths) {
    Numbers puzzle = new Numbers(Answer.cost(), edges(edges));
    Map<String, ?> facts =
        Analysis.of(puzzle.problem(), puzzle.game(GOAL), false, NONE, new Incumbent())
            .facts()
            .asMap();
    assertThat(facts.get(Analysis.SOLUTIONS)).isEqualTo(BigInteger.valueOf(routes));
    assertThat(facts.get(Analysis.STATES)).isEqualTo(states);
    assertThat(facts.get(Analysis.LOST_STATES)).isEqualTo(lost);
    assertThat(facts.get(Analysis.DEPTHS)).hasToString(depths);
  }
}
