package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Tables, the bounds that they give, and the ranks that index them. */
class DistanceTableTest {
  private final Search<Long> line =
      Search.ofIndices(300, (n, moves) -> moves.add(Math.min(n + 1, 298))).from(0L);

  @Test
  void tablesAgreeWithBellmanAndFord() {
    Random random = new Random(1);
    for (int round = 0; round < 120; round++) {
      Costs costs = List.of(Costs.values()).get(round % 3);
      boolean isReversible = round % 2 == 0;
      RandomGraph oneWay = RandomGraph.random(random, 2 + random.nextInt(25), 3, costs);
      RandomGraph graph = isReversible ? oneWay.bothWays() : oneWay;
      Search<Long> search =
          Search.ofIndices(
                  graph.size(),
                  (n, moves) ->
                      graph.edges.get((int) n).forEach(e -> moves.add(e.move(), e.to(), e.cost())))
              .costs(costs)
              .fromAll(List.of(0L, 1L));
      long[] prices = graph.prices(List.of(0, 1));
      for (DistanceTable<Long> table :
          List.of(IndexTable.of(search).orElseThrow(), search.distances().orElseThrow())) {
        assertThat(table.layers()).isEqualTo(search.census().orElseThrow());
        for (long cost = -1; cost < 9; cost++) {
          long wanted = cost;
          assertThat(table.layer(cost).sorted().toList())
              .isEqualTo(
                  LongStream.range(0, graph.size())
                      .filter(n -> prices[(int) n] >> 24 == wanted)
                      .boxed()
                      .toList());
        }
        for (long node = -1; node <= graph.size(); node++) {
          if (node < 0 || node == graph.size() || prices[(int) node] >= RandomGraph.NEVER) {
            assertThat(table.to(node)).isEmpty();
            assertThat(table.routeFrom(node)).isEmpty();
            continue;
          }
          long cost = prices[(int) node] >> 24;
          assertThat(table.to(node)).isEqualTo(OptionalLong.of(cost));
          Route<Long> route = table.routeTo(node).orElseThrow();
          assertThat(List.of(route.cost(), route.last())).containsExactly(cost, node);
          assertThat(route.states().get(0)).isLessThan(2);
          if (isReversible) {
            Route<Long> back = table.routeFrom(node).orElseThrow();
            assertThat(List.of(back.cost(), back.states().get(0))).containsExactly(cost, node);
          }
        }
      }
    }
  }

  @Test
  void whatDoesNotFitIsRefused() {
    assertThat(IndexTable.of(line.within(254)).orElseThrow().layers()).hasSize(255);
    assertThatThrownBy(() -> IndexTable.of(line.within(255))).hasMessageContaining("up to 254");
    assertThatThrownBy(() -> IndexTable.of(Search.ofLongs((n, moves) -> {}).from(0L)))
        .hasMessageContaining("ofIndices");
    assertThatThrownBy(() -> IndexTable.of(line.visitedBy(n -> n))).hasMessageContaining("visited");
    assertThat(IndexTable.of(line.limits(Limits.defaults().maxBytes(299))))
        .isEqualTo(new Outcome.Stopped<>(Limit.MEMORY, 0, 300));
    assertThatThrownBy(() -> IndexTable.of(line.within(3)).orElseThrow().routeFrom(2L))
        .hasMessageContaining("no move from 2 to 1");
  }

  @Test
  void aPatternOutsideTheTableIsFarOrADeadEnd() {
    IndexTable near = IndexTable.of(line.within(200)).orElseThrow();
    IndexTable whole = IndexTable.of(line.from(290L)).orElseThrow();
    for (ToIntFunction<Integer> bound :
        List.<ToIntFunction<Integer>>of(
            PatternDatabase.ofIndices(near, n -> n / 2), PatternDatabase.of(near, n -> n / 2L))) {
      assertThat(List.of(0, 7, 400, 500).stream().map(bound::applyAsInt))
          .containsExactly(0, 3, 200, 201);
    }
    ToIntFunction<Long> first = PatternDatabase.ofIndices(near, n -> n - 280);
    ToIntFunction<Long> second = PatternDatabase.ofIndices(whole, n -> n);
    assertThat(PatternDatabase.sum(List.of(first, second)).applyAsInt(293L)).isEqualTo(16);
    assertThat(PatternDatabase.max(List.of(first, second)).applyAsInt(293L)).isEqualTo(13);
    assertThat(PatternDatabase.sum(List.of(first, second)).applyAsInt(289L))
        .isEqualTo(Search.DEAD_END);
    for (long outside : new long[] {-1, 300, 1L << 32}) {
      assertThatThrownBy(() -> second.applyAsInt(outside))
          .isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  /** Saved files hold these sums. */
  @Test
  void theChecksumsNeverChange() {
    IndexTable table = IndexTable.of(line.within(20)).orElseThrow();
    IndexTable again = IndexTable.over(line.within(20), table.pages());
    assertThat(List.of(again.searchChecksum(), again.movesChecksum(1), again.movesChecksum(7)))
        .containsExactly(-6887478749751489853L, 7642350826546635072L, -1189343910935513053L);
  }

  @Test
  void ranksAreInDictionaryOrder() {
    for (int things = 0; things <= 6; things++) {
      long size = 1;
      for (int length = 0; length <= things; size *= things - length++) {
        Ranking ranking = new Ranking(things, length);
        assertThat(ranking.size()).isEqualTo(size);
        for (long rank = 0; rank < size; rank++) {
          assertThat(ranking.rank(ranking.unrank(rank))).isEqualTo(rank);
          if (rank > 0) {
            assertThat(Arrays.compare(ranking.unrank(rank - 1), ranking.unrank(rank))).isNegative();
          }
        }
      }
    }
    assertThat(new Ranking(64, 2).rank(63, 62)).isEqualTo(64 * 63 - 1);
    Ranking twenty = new Ranking(20, 20);
    assertThat(twenty.rank(twenty.unrank(twenty.size() - 1))).isEqualTo(2432902008176639999L);
  }

  @Test
  void aRankingRefusesWhatItCannotNumber() {
    for (int[] shape : new int[][] {{21, 21}, {65, 1}, {3, 4}, {3, -1}}) {
      assertThatThrownBy(() -> new Ranking(shape[0], shape[1]))
          .isInstanceOf(IllegalArgumentException.class);
    }
    for (int[] list : new int[][] {{1, 1}, {0, 3}, {-1, 0}, {0}, {0, 1, 1}}) {
      assertThatThrownBy(() -> new Ranking(3, 2).rank(list))
          .hasMessageContaining("2 different numbers from 0 to 2");
    }
    assertThatThrownBy(() -> new Ranking(3, 2).unrank(6))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
