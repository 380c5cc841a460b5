package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the backward space lacks, {@code meet} gives the right answer or names the cause. */
class MeetTest {
  private static final LongSpace LINE =
      (n, moves) -> {
        moves.add(n + 1);
        moves.add(n - 1);
      };

  private static Search<Long> gridWithChute(int side, long top, long bottom) {
    return Search.ofIndices(
        (long) side * side,
        (n, moves) -> {
          for (long next : new long[] {n - side, n + side, n - 1, n + 1}) {
            boolean inLine = next / side == n / side || next % side == n % side;
            if (next >= 0 && next < (long) side * side && inLine) {
              moves.add(next);
            }
          }
          if (n == top) {
            moves.add(bottom);
          }
        });
  }

  @Test
  void aOneWayMoveThatNeitherSideSeesIsNamed() {
    // From (14, 0) to (14, 28) is 28 moves, and 26 by the chute from (5, 14) to (14, 26).
    Search<Long> grid = gridWithChute(30, 5 * 30 + 14, 14 * 30 + 26);
    Search<Long> forward = grid.from(14 * 30L);
    assertThat(forward.costTo(14 * 30 + 28L).orElseThrow()).isEqualTo(26);
    assertThatIllegalStateException()
        .isThrownBy(() -> forward.meet(grid.from(14 * 30 + 28L)))
        .withMessageContaining("from 164 to 446 has no reverse");
  }

  @ParameterizedTest
  @MethodSource("breadth.search.StateKind#all")
  <S> void aFaultyBackwardSpaceNeverGivesAWrongAnswerOrBound(StateKind<S> kind) {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      RandomGraph graph = RandomGraph.random(random, 3 + random.nextInt(30), 4, Costs.UNIT);
      RandomGraph into = graph.reversed();
      into.edges.forEach(edges -> edges.removeIf(edge -> random.nextInt(6) == 0));
      long[] prices = graph.prices(List.of(0));
      long least = Math.min(prices[1], prices[2]) >> 24;
      long limit = i % 2 == 0 ? 99 : random.nextInt(4);
      Search<S> forward = kind.from(graph, List.of(0)).limits(Limits.defaults().maxCost(limit));
      try {
        Outcome<Long> outcome = forward.meet(kind.from(into, List.of(1, 2))).map(Route::cost);
        if (outcome instanceof Outcome.Stopped<Long> stopped) {
          assertThat(stopped.lowerBound()).isEqualTo(limit + 1).isLessThanOrEqualTo(least);
        } else {
          assertThat(outcome.answer().orElse(RandomGraph.NEVER >> 24)).isEqualTo(least);
          assertThat(outcome.answer().orElse(0L)).isLessThanOrEqualTo(limit);
        }
      } catch (IllegalStateException e) {
        assertThat(e).hasMessageContaining("has no reverse");
        refused++;
      }
    }
    assertThat(refused).isBetween(5, 100);
  }

  @Test
  @Tag("slow")
  void aSearchTooLargeToCheckNeedsTheCallersWord() {
    LongSpace flips =
        (n, moves) -> {
          for (int bit = 0; bit < 60; bit++) {
            moves.add(n ^ 1L << bit);
          }
        };
    Search<Long> cube = Search.ofLongs(flips).from(0L);
    assertThat(cube.meetUnchecked(cube.from(0x7FL)).orElseThrow().cost()).isEqualTo(7);
    assertThatIllegalStateException()
        .isThrownBy(() -> cube.meet(cube.from(0x7FL)))
        .withMessageContaining("meetUnchecked");
  }

  @Test
  void onlyTheCallersWordProvesAGoalUnreachableInAnEndlessSpace() {
    Search<Long> line = Search.ofLongs(LINE).from(0L).limits(Limits.defaults().maxStates(99));
    Search<Long> pocket = Search.ofLongs((n, moves) -> {}).from(1000L);
    Search<Long> wide = line.fromAll(List.of(0L, 1L));
    assertThat(wide.meetUnchecked(pocket)).isEqualTo(new Outcome.Unreachable<>());
    assertThat(wide.meet(pocket)).isEqualTo(new Outcome.Stopped<>(Limit.STATES, 49));
    assertThat(line.meet(line.fromAll(List.of()))).isEqualTo(new Outcome.Unreachable<>());
  }

  @Test
  void aMoveThatOnlyTheBackwardSpaceHasIsRefused() {
    Search<Long> line = Search.ofLongs(LINE).fromAll(List.of(0L, 1L));
    Search<Long> jumping = Search.ofLongs((n, moves) -> moves.add(n - 8)).from(9L);
    assertThatIllegalStateException()
        .isThrownBy(() -> line.meet(jumping))
        .withMessageContaining("no move from 1 to 9");
  }

  @Test
  void aGoalAtTheFootOfAOneWayMoveIsNotUnreachable() {
    Search<Long> line =
        Search.ofLongs((n, moves) -> moves.add((n + 1) % 50)).fromAll(List.of(0L, 1L));
    assertThatIllegalStateException()
        .isThrownBy(() -> line.meet(Search.ofLongs((n, moves) -> {}).from(40L)))
        .withMessageContaining("from 39 to 40");
  }

  @Test
  void theSidesNeverMeetInAWall() {
    LongSpace ring =
        (n, moves) -> {
          moves.add((n + 1) % 9);
          moves.add((n + 8) % 9);
        };
    Search<Long> walled = Search.ofIndices(new byte[] {0, 1, 0, 0, 0, 0, 0, 0, 0}, ring);
    assertThat(walled.from(0L).meet(walled.from(2L)).orElseThrow().cost()).isEqualTo(7);
    assertThat(walled.from(1L).meet(walled.from(2L)).answer()).isEmpty();
  }

  @Test
  void theSmallerSideGoesFirstAndTheCheckStopsALayerShort() {
    LongSpace tree =
        (n, moves) -> {
          moves.add(2 * n);
          moves.add(2 * n + 1);
        };
    List<Layer> heard = new ArrayList<>();
    Search<Long> down = Search.ofLongs(tree).from(1L).onLayer(heard::add);
    Search<Long> up = Search.ofLongs((n, moves) -> moves.add(n / 2)).from(100L);
    assertThat(down.meetUnchecked(up).orElseThrow().cost()).isEqualTo(6);
    assertThat(heard).hasSize(2);
    heard.clear();
    down.meet(up);
    assertThat(heard).hasSize(6);
  }
}
