package breadth.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzle.override.Incumbent;
import breadth.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds each way of proving, by itself and under every measure, to a search that skips nothing. */
class ProofsTest {
  private final WorkMeter meter = new WorkMeter(Limits.defaults());

  @ParameterizedTest
  @EnumSource
  void everyProofGivesTheOptimum(Measure measure) {
    int solvable = 0;
    for (NaiveSokoban naive : Levels.SMALL) {
      DirectedLevel level = Levels.of(naive);
      if (level.floor.areGoals(level.boxes)) {
        continue;
      }
      Optional<String> optimum = Levels.best(naive, measure);
      solvable += optimum.isPresent() ? 1 : 0;
      long least = optimum.map(route -> Levels.cost(route, measure)).orElse(BestRoute.NONE);
      assertEveryWayGives(least, naive, measure);
    }
    assertThat(solvable).isBetween(Levels.COUNT / 4, Levels.COUNT - Levels.COUNT / 10);
  }

  @ParameterizedTest
  @EnumSource
  void onLargerLevelsEveryProofAgreesWithTheTable(Measure measure) {
    int solvable = 0;
    for (NaiveSokoban naive : Levels.LARGER.subList(0, Levels.COUNT / 3)) {
      BestRoute best = Levels.byTable(Levels.of(naive), measure);
      if (best.exists()) {
        solvable++;
        assertEveryWayGives(best.cost(measure), naive, measure);
      }
    }
    assertThat(solvable).isGreaterThan(Levels.COUNT / 10);
  }

  private void assertEveryWayGives(long least, NaiveSokoban naive, Measure measure) {
    DirectedLevel level = Levels.of(naive);
    for (Function<BestRoute, ExhaustiveTask> way : everyWay(level, measure)) {
      BestRoute best = new BestRoute(level, measure, new Incumbent());
      ExhaustiveTask proof = way.apply(best);
      while (proof.advance(5)) {
        assertThat(proof.lowerBound()).isLessThanOrEqualTo(Measure.firstCost(least));
      }
      assertBest(best, measure, least, naive);
    }
    Incumbent incumbent = new Incumbent();
    BestRoute best = new BestRoute(level, measure, incumbent);
    assertThat(new Portfolio(level, measure, incumbent, best, meter).proveInStages()).isTrue();
    assertBest(best, measure, least, naive);
    if (best.exists()) {
      assertThat(incumbent.lowerBound()).isEqualTo(Measure.firstCost(least));
    }
  }

  private static void assertBest(BestRoute best, Measure measure, long least, NaiveSokoban naive) {
    assertThat(best.cost(measure)).as("%s", naive).isEqualTo(least);
    assertThat(naive.isSolvedBy(best.route())).as("%s", naive).isEqualTo(best.exists());
  }

  private List<Function<BestRoute, ExhaustiveTask>> everyWay(DirectedLevel level, Measure measure) {
    List<Function<BestRoute, ExhaustiveTask>> ways = new ArrayList<>();
    for (DirectedLevel played : Levels.bothWays(level)) {
      LowerBound bound = new LowerBound(played, meter);
      ways.add(best -> new BestFirst(bound, measure, best, meter));
      ways.add(
          best -> {
            bound.matching.useFrozenBoxes();
            return new BestFirst(bound, measure, best, meter)
                .spreadBy(new PackingOrder(played, meter))
                .learning();
          });
      if (!played.isBackward && TableProof.fits(bound, measure)) {
        ways.add(best -> new TableProof(bound, measure, best, meter));
      }
    }
    return ways;
  }
}
