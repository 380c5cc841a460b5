package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Starts, goals and moves that are equally good. */
class TiesTest {
  private static final LongSpace FORK =
      (n, moves) -> {
        for (long next = 2; n == 1 && next <= 4; next++) {
          moves.add(next);
        }
      };

  @ParameterizedTest
  @EnumSource
  void everyNearestGoalCountsAndAStartCountsOnce(Costs costs) {
    // The state 0 passes the test too, but no move leads to it.
    BestRoutes<Long> best =
        Search.ofLongs(FORK)
            .costs(costs)
            .fromAll(List.of(9L, 1L, 1L))
            .bestRoutesToAny(n -> n % 2 == 0)
            .orElseThrow();
    assertThat(best.count()).isEqualTo(2);
    assertThat(best.stream().map(Route::states)).containsExactly(List.of(1L, 2L), List.of(1L, 4L));
    assertThat(best.states()).containsExactlyInAnyOrder(1L, 2L, 4L);
  }

  @Test
  void aGoalWithAHigherSecondCostIsNotAmongTheBest() {
    LongSpace space = (n, moves) -> List.of(1, 2, 3).forEach(k -> moves.add(k, k, 1, k % 2));
    Search<Long> search = Search.ofLongs(space).costs(Costs.ANY).from(0L);
    assertThat(search.bestRoutesToAny(n -> n > 0).orElseThrow().states()).containsExactly(0L, 2L);
  }

  @Test
  void aMoveThatLostToACheaperOneLeavesNothingUnsettled() {
    LongSpace space =
        (n, moves) -> {
          moves.add(0, 2, 9);
          moves.add(1, 2, 1);
        };
    Search<Long> search = Search.ofLongs(space).costs(Costs.ANY).from(1L).within(5);
    assertThat(search.costTo(0L)).isEqualTo(new Outcome.Unreachable<>());
    assertThat(search.distances().orElseThrow().countReaching(n -> n == 2)).isEqualTo(2);
  }
}
