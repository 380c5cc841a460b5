package breadth.toolkit.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.puzzle.Answer;
import breadth.puzzle.Cell;
import breadth.puzzle.Grid;
import breadth.puzzle.override.Incumbent;
import breadth.puzzle.override.OwnSolver;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.Maze;
import breadth.toolkit.play.Score;
import breadth.toolkit.rules.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What a puzzle's own solver says is used, but its routes are played through the rules. */
class OwnSolverTest {
  private static final Limits NONE = Limits.defaults();

  /** A maze whose solver says what the test tells it to. */
  private static class Told extends Maze implements OwnSolver<Grid, Cell> {
    private final Supplier<Outcome<String>> route;

    Told(Answer answer, Supplier<Outcome<String>> route) {
      super(answer);
      this.route = route;
    }

    @Override
    public Optional<Outcome<String>> route(
        Grid grid, Cell from, Limits limits, Incumbent incumbent) {
      return Optional.of(route.get());
    }
  }

  /** The best routes are RD and DR. */
  private static Game<Grid, Cell> told(Answer answer, Outcome<String> route) {
    return new Told(answer, () -> route).game("S.|.T");
  }

  private static Outcome<String> stopped(long lowerBound) {
    return new Outcome.Stopped<>(Limit.TIME, lowerBound);
  }

  private static Incumbent holding(String route) {
    Incumbent incumbent = new Incumbent();
    incumbent.offer(route, route.length(), route.length());
    return incumbent;
  }

  private static Outcome<String> route(Game<Grid, Cell> game, Incumbent incumbent) {
    return Solver.route(game, NONE, incumbent).map(RouteSolution::route);
  }

  @Test
  void itsRouteIsPlayedAsTheAnswerSpellsIt() {
    Answer answer = Answer.bestRoute().separatedBy(", ").inEitherCase();
    RouteSolution<Grid, Cell> best =
        Solver.route(told(answer, new Outcome.Found<>("r, D")), NONE).orElseThrow();
    assertThat(best.lines(1)).containsExactly("r, D");
    assertThat(best.play().names()).containsExactly("R", "D");
  }

  @Test
  void aRouteThatDoesNotWinIsAFault() {
    for (String route : List.of("R", "RU", "rd")) {
      Game<Grid, Cell> game = told(Answer.cost(), new Outcome.Found<>(route));
      assertThatThrownBy(() -> Solver.solve(game, NONE).orElseThrow().score())
          .hasMessageContaining("the solver's route does not win: '" + route + "'");
    }
  }

  @Test
  void theRulesAreSearchedFromSeveralStartsOrOnRequest() {
    Told told = new Told(Answer.bestRoute(), () -> stopped(0));
    assertThat(route(told.game("S..TS"), new Incumbent()).answer()).contains("L");
    Game<Grid, Cell> game = told.game("S.T");
    StateSearch<Cell> search = RulesSearch.of(game, game.starts(), NONE, new Incumbent());
    assertThat(Solver.solveBy(game, search).orElseThrow().lines(1)).containsExactly("RR");
    Game<Grid, Cell> table = new Maze(Answer.distances()).game("S.T");
    assertThat(Solver.solveBy(table, search).orElseThrow().lines(1)).containsExactly("0 1 2");
  }

  @Test
  void onlyACostOrABoundPastTheLimitMeansNoSolution() {
    Outcome<String> found = new Outcome.Found<>("RD");
    Outcome<String> none = new Outcome.Unreachable<>();
    assertThat(route(told(Answer.cost().within(2), found), new Incumbent())).isEqualTo(found);
    assertThat(route(told(Answer.cost().within(1), found), new Incumbent())).isEqualTo(none);
    assertThat(route(told(Answer.cost().within(1), stopped(2)), new Incumbent())).isEqualTo(none);
    assertThat(route(told(Answer.cost().within(1), stopped(1)), new Incumbent()))
        .isEqualTo(stopped(1));
  }

  @Test
  void aRouteFromAlongTheWayMayCostAnything() {
    Game<Grid, Cell> game = new Maze(Answer.cost().within(1)).game("S..T");
    assertThat(Solver.routeFrom(game, new Cell(0, 1), NONE).orElseThrow().route()).isEqualTo("RR");
  }

  @Test
  void aLimitThatIsThrownStopsTheBoard() {
    Told full =
        new Told(
            Answer.cost(),
            () -> {
              throw new OutOfMemoryError();
            });
    assertThat(Solver.solve(full.game("ST"), NONE))
        .isEqualTo(new Outcome.Stopped<>(Limit.MEMORY, 0));
    assertThat(Solver.solve(new Maze(Answer.distances()).game("S...."), NONE.maxStates(2)))
        .isEqualTo(new Outcome.Stopped<>(Limit.STATES, 0));
  }

  @Test
  void itMayKnowACostOrATableWithoutARoute() {
    class Quick extends Maze implements OwnSolver<Grid, Cell> {
      Quick(Answer answer) {
        super(answer);
      }

      @Override
      public Optional<Outcome<Long>> leastCost(Grid grid, Limits limits) {
        return Optional.of(new Outcome.Found<>(9L));
      }

      @Override
      public Optional<long[]> distances(Grid grid, Limits limits) {
        return Optional.of(new long[grid.padded().length()]);
      }
    }
    Answer answer = Answer.cost().saying("#{case} {cost}");
    assertThat(Solver.result(new Quick(answer).game("ST"), NONE).orElseThrow().lines(5))
        .containsExactly("#5 9");
    assertThat(Solver.result(new Maze(answer).game("ST"), NONE).orElseThrow().lines(5))
        .containsExactly("#5 1");
    assertThat(Solver.solve(new Quick(Answer.distances()).game("ST"), NONE).orElseThrow().lines(1))
        .containsExactly("0 0");
  }

  @Test
  void aHeldRouteGivesWayOnlyToABetterOne() {
    Game<Grid, Cell> game = told(Answer.cost().counting("step"), new Outcome.Found<>("RD"));
    Incumbent worse = holding("RLRD");
    assertThat(route(game, worse).answer()).contains("RD");
    assertThat(worse.best()).contains(new Incumbent.Best("RD", 2, 2));
    assertThat(route(game, holding("DR")).answer()).contains("DR");
    assertThat(route(game, holding("RD")).answer()).contains("RD");
    assertThatThrownBy(() -> BestKnown.in(game, holding("R"))).hasMessageContaining("does not win");
  }

  @Test
  void aSolverThatRulesOutAHeldRouteIsAtFault() {
    for (Outcome<String> wrong :
        List.<Outcome<String>>of(
            new Outcome.Unreachable<>(), stopped(3), new Outcome.Found<>("RLRD"))) {
      assertThatThrownBy(() -> route(told(Answer.cost(), wrong), holding("DR")))
          .hasMessage("the solver ruled out a route that wins: 'DR'");
    }
  }

  @Test
  void aHeldRouteIsBestOnceTheBoundReachesItsOnlyCost() {
    Answer steps = Answer.cost().counting("step");
    assertThat(route(told(steps, stopped(1)), holding("DR"))).isEqualTo(stopped(1));
    assertThat(route(told(steps, stopped(2)), holding("DR")).answer()).contains("DR");
    Incumbent proved = holding("DR");
    proved.prove(2);
    assertThat(route(told(steps.counting("step", "turn"), stopped(0)), proved))
        .isEqualTo(stopped(2));
  }

  @Test
  void anUnprovedRouteSaysExactlyWhatIsProved() {
    Game<Grid, Cell> game = told(Answer.cost().counting("step"), stopped(0));
    assertThat(Unproved.of(game, new Outcome.Found<>(""), holding("DR"))).isEmpty();
    assertThat(Unproved.of(game, stopped(1), new Incumbent())).isEmpty();
    assertThat(Unproved.of(game, stopped(2), holding("DR")).orElseThrow().summary())
        .isEqualTo("2 steps, the fewest; 2 moves, not proved");
    Unproved<Grid, Cell> unproved = Unproved.of(game, stopped(1), holding("DR")).orElseThrow();
    assertThat(OutputLines.of(1, new Outcome.Stopped<>(Limit.TIME, 1), unproved))
        .containsExactly(
            "Stopped: time limit reached; lower bound 1", "2 steps in 2 moves, not proved", "DR");
    assertThat(unproved.draw(false)).startsWith("v .", "> *", "2 steps in 2 moves, not proved: DR");
    assertThat(BestKnown.tieBroken(told(Answer.cost(), stopped(0)), unproved.best().play()))
        .isEqualTo(new Score(2, 0));
  }
}
