package breadth.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.override.Incumbent;
import breadth.search.Costs;
import breadth.search.Frontier;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.search.Space;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.play.Move;
import breadth.toolkit.play.Score;
import breadth.toolkit.read.ParsedInput;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.Optimum;
import breadth.toolkit.solve.RouteSolution;
import breadth.toolkit.solve.RulesSearch;
import breadth.toolkit.solve.Solver;
import breadth.toolkit.solve.TableSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each kernel and pruned solver to a search of the puzzle's rules that skips nothing. */
class OverridesTest {
  @ParameterizedTest
  @CsvSource({
    "bloxorz,300,14",
    "circuit,300,12",
    "nightmare,200,9",
    "pushing-boxes,300,7",
    "sokoban pushes-moves,60,6",
    "sokoban pushes,60,6",
    "sokoban moves,60,6"
  })
  void theyFindTheCostThatTheRulesDo(String name, int count, int side) {
    Problem puzzle = Fixtures.puzzle(name);
    for (ParsedInput board : new Inputs(puzzle, 4).mixed(count, side)) {
      agree(puzzle.read(board.text()).get(0));
    }
  }

  /** Up to 30 cells a side, so that routes cross several of a kernel's tiles. */
  @ParameterizedTest
  @ValueSource(strings = {"bloxorz", "circuit"})
  void ofTheBestRoutesAKernelTakesTheOneThatTheRulesDo(String name) {
    Problem puzzle = Fixtures.puzzle(name);
    for (ParsedInput board : new Inputs(puzzle, 5).mixed(120, 30)) {
      takeOneRoute(puzzle.read(board.text()).get(0));
    }
  }

  private static <S> void takeOneRoute(Game<?, S> game) {
    Random random = new Random(1);
    S state = game.starts().get(0);
    for (int step = 0; step < 3; step++) {
      assertThat(Solver.routeFrom(game, state, Fixtures.NONE).map(RouteSolution::route))
          .as("%s from %s", game.parsedInput().text(), state)
          .isEqualTo(
              RulesSearch.of(game, List.of(state), Fixtures.NONE, new Incumbent())
                  .routeToAny(game::isGoal)
                  .map(game::spell));
      state = afterAnyMove(game, state, random);
    }
  }

  @Test
  void theSweepsFindTheDistancesThatTheRulesDo() {
    Problem puzzle = Fixtures.puzzle("matrix-distance");
    for (ParsedInput board : new Inputs(puzzle, 4).mixed(200, 20)) {
      findOneTable(puzzle.read(board.text()).get(0));
    }
  }

  private static <S> void findOneTable(Game<?, S> game) {
    TableSolution table = (TableSolution) Solver.solve(game, Fixtures.NONE).orElseThrow();
    Frontier<S> frontier = rules(game).fromAll(game.starts()).frontier();
    while (frontier.advance()) {
      for (S state : frontier.states()) {
        assertThat(table.distance(game.cells(state).get(0))).isEqualTo(frontier.layer().cost());
      }
    }
  }

  /** Cancels at the first check of the limits, then at the second, until the kernel finishes. */
  @ParameterizedTest
  @CsvSource({"bloxorz,longest,100", "circuit,longest,400", "nightmare,open,700"})
  void aKernelThatIsStoppedGivesATrueBound(String name, String kind, int side) {
    Problem puzzle = Fixtures.puzzle(name);
    Game<?, ?> game =
        puzzle.read(new Inputs(puzzle, 1).exactly(kind, List.of(side, side)).text()).get(0);
    long cost = Solver.result(game, Fixtures.NONE).orElseThrow().score().cost();
    List<Function<Limits, Outcome<?>>> questions =
        List.of(limits -> Solver.result(game, limits), limits -> Solver.solve(game, limits));
    for (Function<Limits, Outcome<?>> question : questions) {
      List<Long> bounds = new ArrayList<>();
      Outcome<?> outcome = question.apply(cancelledAfter(0));
      while (outcome instanceof Outcome.Stopped<?> stop) {
        assertThat(stop.limit()).isEqualTo(Limit.CANCELLED);
        bounds.add(stop.lowerBound());
        outcome = question.apply(cancelledAfter(bounds.size()));
      }
      assertThat(outcome).isInstanceOf(Outcome.Found.class);
      assertThat(bounds).isSorted().allMatch(bound -> bound <= cost).anyMatch(bound -> bound > 0);
    }
  }

  private static Limits cancelledAfter(int checks) {
    AtomicInteger left = new AtomicInteger(checks);
    return Fixtures.NONE.cancelWhen(() -> left.getAndDecrement() <= 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bloxorz", "circuit", "matrix-distance", "nightmare", "pushing-boxes"})
  void tablesThatDoNotFitAreAStop(String name) {
    Problem puzzle = Fixtures.puzzle(name);
    Game<?, ?> game =
        puzzle.reader(Fixtures.file(((BuiltIn<?, ?>) puzzle.puzzle()).example())).next();
    Limits tight = Fixtures.NONE.maxBytes(16);
    assertThat(List.of(Solver.result(game, tight), Solver.solve(game, tight)))
        .allMatch(outcome -> outcome.equals(new Outcome.Stopped<>(Limit.MEMORY, 0)));
  }

  /** From the start, and from where a few moves lead, which is where the page asks from. */
  private static <S> void agree(Game<?, S> game) {
    S state = game.starts().get(0);
    assertThat(Solver.result(game, Fixtures.NONE).answer().map(Optimum::score))
        .as(game.parsedInput().text())
        .isEqualTo(byRules(game, state));
    Random random = new Random(1);
    for (int step = 0; step < 3; step++) {
      // Asking for a route's score replays it through the rules.
      assertThat(Solver.routeFrom(game, state, Fixtures.NONE).answer().map(Optimum::score))
          .as("%s from %s", game.parsedInput().text(), state)
          .isEqualTo(byRules(game, state));
      state = afterAnyMove(game, state, random);
    }
  }

  private static <S> S afterAnyMove(Game<?, S> game, S state, Random random) {
    List<Move<S>> moves = game.choices(state).moves();
    return moves.isEmpty() ? state : moves.get(random.nextInt(moves.size())).next();
  }

  private static <S> Optional<Score> byRules(Game<?, S> game, S start) {
    return rules(game)
        .from(start)
        .routeToAny(game::isGoal)
        .answer()
        .map(route -> new Score(route.cost(), route.secondCost()));
  }

  private static <S> Search<S> rules(Game<?, S> game) {
    Space<S> rules =
        (state, moves) ->
            game.choices(state)
                .moves()
                .forEach(move -> moves.add(0, move.next(), move.cost(), move.secondCost()));
    return Search.ofObjects(rules).costs(Costs.ANY);
  }
}
