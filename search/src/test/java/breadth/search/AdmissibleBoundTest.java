package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A* and IDA* with bounds that are admissible and no more, held to naive answers. */
class AdmissibleBoundTest {
  static List<StateKind<?>> kinds() {
    return StateKind.all();
  }

  /** Each bound is exact, 0 or anything between, so that it falls steeply along many moves. */
  private static <S> Search<S> guided(
      Search<S> search, StateKind<S> kind, RandomGraph graph, int goal, Random random) {
    long[] left = graph.reversed().prices(List.of(goal));
    int[] first = new int[left.length];
    int[] second = new int[left.length];
    for (int node = 0; node < left.length; node++) {
      if (left[node] >= RandomGraph.NEVER) {
        first[node] = random.nextBoolean() ? Search.DEAD_END : random.nextInt(9);
      } else {
        int cost = (int) (left[node] >> 24);
        first[node] = random.nextBoolean() ? cost : random.nextInt(cost + 1);
        second[node] = random.nextInt(first[node] < cost ? 9 : (int) (left[node] & 0xFFFFFF) + 1);
      }
    }
    return search.guidedBy(
        state -> first[kind.node().applyAsInt(state)],
        state -> second[kind.node().applyAsInt(state)]);
  }

  private static long price(Outcome<? extends Route<?>> outcome) {
    return outcome
        .answer()
        .map(route -> RandomGraph.price(route.cost(), route.secondCost()))
        .orElse(RandomGraph.NEVER);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <S> void aStarFindsTheBest(StateKind<S> kind) {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      Costs costs = List.of(Costs.values()).get(round % 3);
      // The large graphs make the search pack its objects anew.
      int size = round % 60 < 3 ? 6000 : 2 + random.nextInt(60);
      RandomGraph graph = RandomGraph.random(random, size, 5, costs);
      List<Integer> starts = List.of(random.nextInt(size), random.nextInt(size));
      int goal = random.nextInt(size);
      long best = graph.prices(starts)[goal];
      Search<S> search = guided(kind.from(graph, starts).costs(costs), kind, graph, goal, random);
      S end = kind.state().apply(goal);
      assertThat(price(search.routeTo(end))).isEqualTo(best);
      assertThat(price(search.visitedBy(kind.node()::applyAsInt).routeTo(end))).isEqualTo(best);
      assertThat(search.costToAny(state -> kind.node().applyAsInt(state) == goal).answer())
          .isEqualTo(search.routeTo(end).answer().map(Route::cost));
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <S> void bothGiveTheFirstBestRouteAndAStarListsThemAll(StateKind<S> kind) {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      Costs costs = List.of(Costs.values()).get(round % 3);
      int size = 2 + random.nextInt(14);
      RandomGraph graph = RandomGraph.random(random, size, 4, costs);
      int goal = random.nextInt(size);
      long best = graph.prices(List.of(0))[goal];
      Search<S> plain = kind.from(graph, List.of(0)).costs(costs);
      Search<S> search = guided(plain, kind, graph, goal, random);
      S end = kind.state().apply(goal);
      Outcome<Route<S>> deepened = search.iterativeDeepening().routeTo(end);
      assertThat(price(deepened)).isEqualTo(best);
      assertThat(plain.iterativeDeepening().routeToAny(s -> kind.node().applyAsInt(s) == goal))
          .isEqualTo(deepened);
      assertThat(search.visitedBy(kind.node()::applyAsInt).iterativeDeepening().costTo(end))
          .isEqualTo(deepened.map(Route::cost));
      if (best < RandomGraph.NEVER) {
        List<List<Integer>> paths = graph.paths(0, goal, best, new BitSet());
        assertThat(deepened.orElseThrow().moves()).isEqualTo(paths.get(0));
        BestRoutes<S> all =
            search.bestRoutesToAny(state -> kind.node().applyAsInt(state) == goal).orElseThrow();
        assertThat(all.stream().map(Route::moves).toList()).isEqualTo(paths);
      }
    }
  }

  @Test
  void anOverestimateOnTheRouteIsNamed() {
    Search<Long> line = Search.ofLongs((n, moves) -> moves.add(n + 1)).from(0L);
    Search<Long> first = line.guidedBy(n -> n == 2 ? 4 : 0);
    Search<Long> second = line.guidedBy(n -> (int) (5 - n), n -> n == 2 ? 1 : 0);
    String message = "the lower bound at 2 is more than the cost from there to the goal 5";
    for (Search<Long> search : List.of(first, second)) {
      assertThatThrownBy(() -> search.routeTo(5L)).hasMessage(message);
      assertThatThrownBy(() -> search.costTo(5L)).hasMessage(message);
      assertThatThrownBy(() -> search.iterativeDeepening().routeTo(5L)).hasMessage(message);
    }
    assertThatThrownBy(() -> first.within(0).routeTo(5L).orElseThrow())
        .isInstanceOf(StoppedException.class);
    assertThatThrownBy(
            () -> first.guidedBy(n -> n == 2 ? 4 : n > 5 ? 9 : 0).bestRoutesToAny(n -> n == 5))
        .hasMessage(message);
    Search<Long> hidden = line.guidedBy(n -> n == 5 ? Search.DEAD_END : 0).iterativeDeepening();
    assertThatThrownBy(() -> hidden.routeToAny(n -> n == 5)).hasMessageContaining("not 0");
    assertThatThrownBy(() -> hidden.routeTo(5L)).hasMessageContaining("not 0");
  }
}
