package breadth.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the solver promises its caller: about stopping, and about a route that it is given. */
class SolverTest {
  /** Easy to solve, but with far too many orders of the boxes to prove the fewest moves. */
  private static final NaiveSokoban HALL =
      Levels.drawn(
          """
          ##############
          #@       #...#
          # $ $ $  #...#
          #  $ $ $ #...#
          # $ $ $      #
          #        #   #
          ##############
          """);

  @Test
  void stoppingAtAnyMomentGivesATrueBoundAndARealRoute() {
    int stops = 0;
    for (int i = 0; i < Levels.COUNT; i++) {
      NaiveSokoban level = Levels.SMALL.get(i);
      Measure measure = List.of(Measure.values()).get(i % 3);
      Optional<Long> least = Levels.best(level, measure).map(route -> Levels.cost(route, measure));
      for (int checks = 0; checks < 100; checks += 1 + checks / 2) {
        Incumbent incumbent = new Incumbent();
        Outcome<String> outcome = Levels.solver(level, measure, after(checks)).solve(incumbent);
        incumbent.best().ifPresent(best -> assertThat(level.isSolvedBy(best.route())).isTrue());
        if (outcome instanceof Outcome.Stopped<String> stopped) {
          stops++;
          assertThat(stopped.limit()).isEqualTo(Limit.CANCELLED);
          assertThat(stopped.lowerBound())
              .isEqualTo(incumbent.lowerBound())
              .isLessThanOrEqualTo(Measure.firstCost(least.orElse(Long.MAX_VALUE)));
        } else {
          assertThat(outcome.answer().map(route -> Levels.cost(route, measure))).isEqualTo(least);
          assertThat(incumbent.best().map(Incumbent.Best::route)).isEqualTo(outcome.answer());
        }
      }
    }
    assertThat(stops).isGreaterThan(Levels.COUNT);
  }

  @ParameterizedTest
  @EnumSource
  void aGivenRouteIsKeptIfItIsBestAndBetteredIfNot(Measure measure) {
    int bettered = 0;
    for (int i = 0; i < Levels.COUNT; i++) {
      NaiveSokoban level = Levels.SMALL.get(i);
      Optional<String> optimum = Levels.best(level, measure);
      if (optimum.isEmpty()) {
        continue;
      }
      for (String saved :
          List.of(
              afterPacing(level, optimum.get()),
              Levels.best(level, measure == Measure.MOVES ? Measure.PUSHES : Measure.MOVES)
                  .orElseThrow())) {
        String found =
            Levels.solver(level, measure, Limits.defaults())
                .solve(Levels.holding(saved, measure))
                .orElseThrow();
        assertThat(Levels.cost(found, measure)).isEqualTo(Levels.cost(optimum.get(), measure));
        if (Levels.cost(found, measure) == Levels.cost(saved, measure)) {
          assertThat(found).isEqualTo(saved);
        } else {
          bettered++;
        }
      }
    }
    assertThat(bettered).isGreaterThanOrEqualTo(measure == Measure.PUSHES ? 0 : Levels.COUNT / 10);
  }

  @Test
  void aStoppedLevelHasItsPushesProvedBeforeItsMoves() {
    Incumbent incumbent = new Incumbent();
    Outcome<String> outcome =
        Levels.solver(HALL, Measure.PUSHES_MOVES, after(5000)).solve(incumbent);
    Incumbent.Best best = incumbent.best().orElseThrow();
    assertThat(outcome).isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, best.cost()));
    assertThat(HALL.isSolvedBy(best.route())).isTrue();
    assertThat(incumbent.states()).isPositive();
    assertThat(incumbent.bytes()).isPositive();
  }

  @Test
  void anEasyLevelOnAWideFloorSoonHasARoute() {
    String wall = "#".repeat(62) + "\n";
    String floor = "#" + " ".repeat(60) + "#\n";
    String boxes = "#" + "  $. ".repeat(12) + "#\n";
    NaiveSokoban wide =
        Levels.drawn(
            wall + "#@" + floor.substring(2) + (floor + boxes).repeat(3) + floor.repeat(50) + wall);
    Incumbent incumbent = new Incumbent();
    Levels.solver(wide, Measure.PUSHES_MOVES, after(1500)).solve(incumbent);
    assertThat(incumbent.best().orElseThrow().cost()).isEqualTo(36);
  }

  @Test
  void aLevelThatFillsItsMemoryStillGetsARoute() {
    Incumbent incumbent = new Incumbent();
    Outcome<String> outcome =
        Levels.solver(HALL, Measure.MOVES, Limits.defaults().maxBytes(2 << 20)).solve(incumbent);
    assertThat(outcome).isEqualTo(new Outcome.Stopped<>(Limit.MEMORY, incumbent.lowerBound()));
    assertThat(HALL.isSolvedBy(incumbent.best().orElseThrow().route())).isTrue();
  }

  @Test
  void theVicinityOfARouteHoldsABetterOrderOfItsBoxes() {
    NaiveSokoban naive =
        Levels.drawn(
            """
            ########
            #@$   .#
            # $   .#
            ########
            """);
    DirectedLevel level = Levels.of(naive);
    WorkMeter meter = new WorkMeter(Limits.defaults());
    String byTurns = "RldRuRldRuRldRuRldR";
    assertThat(naive.isSolvedBy(byTurns)).isTrue();
    BestRoute best = new BestRoute(level, Measure.MOVES, Levels.holding(byTurns, Measure.MOVES));
    Task improver = new VicinitySearch(new LowerBound(level, meter), Measure.MOVES, 1, best, meter);
    while (improver.advance(10)) {
      assertThat(naive.isSolvedBy(best.route())).isTrue();
    }
    assertThat(best.route()).hasSameSizeAs(Levels.best(naive, Measure.MOVES).orElseThrow());
  }

  /** The route after a step there and back, if the player has room for one. */
  private static String afterPacing(NaiveSokoban level, String route) {
    return Stream.of("ud", "du", "lr", "rl")
        .map(steps -> steps + route)
        .filter(paced -> !route.isEmpty() && level.isSolvedBy(paced))
        .findFirst()
        .orElse(route);
  }

  private static Limits after(int checks) {
    AtomicInteger left = new AtomicInteger(checks);
    return Limits.defaults().cancelWhen(() -> left.decrementAndGet() < 0);
  }
}
