package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import breadth.search.RandomGraph.Edge;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every variant, on every kind of state, against naive answers on seeded random graphs. */
class SearchPropertyTest {
  private static final int GRAPHS = 120;
  private static final String KINDS = "breadth.search.StateKind#all";

  @Test
  void theReferenceSearchFindsAKnownRoute() {
    assertThat(ReferenceSearch.route(List.of(1), n -> List.of(n + 1, n * 2), n -> n == 100))
        .contains(List.of(1, 2, 3, 6, 12, 24, 25, 50, 100));
    assertThat(ReferenceSearch.route(List.of(0), n -> List.of((n + 2) % 8), n -> n == 3)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void routesAreThoseOfTheReferenceSearch(StateKind<S> kind) {
    Random random = new Random(0);
    for (int i = 0; i < GRAPHS; i++) {
      RandomGraph graph = RandomGraph.random(random, 1 + random.nextInt(600), 4, Costs.UNIT);
      List<Integer> starts = random.ints(random.nextInt(4), 0, graph.size()).boxed().toList();
      List<Integer> goals = random.ints(2, 0, graph.size()).boxed().toList();
      Optional<List<Integer>> expected =
          ReferenceSearch.route(
              starts,
              node -> graph.edges.get(node).stream().map(Edge::to).toList(),
              goals::contains);
      Outcome<Route<S>> outcome =
          kind.from(graph, starts)
              .routeToAny(state -> goals.contains(kind.node().applyAsInt(state)));
      assertThat(outcome.answer().map(route -> kind.nodes(route.states()))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void routesAndDistancesAreLeast(StateKind<S> kind) {
    Random random = new Random(1);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 1 + random.nextInt(40), 4, costs);
      List<Integer> starts = random.ints(random.nextInt(4), 0, graph.size()).boxed().toList();
      long[] prices = graph.prices(starts);
      Search<S> search = kind.from(graph, starts).costs(costs);
      Distances<S> distances = search.distances().orElseThrow();
      for (int node = 0; node < graph.size(); node++) {
        S goal = kind.state().apply(node);
        boolean reachable = prices[node] < RandomGraph.NEVER;
        assertThat(distances.to(goal))
            .isEqualTo(reachable ? OptionalLong.of(prices[node] >> 24) : OptionalLong.empty());
        assertBest(distances.routeTo(goal), kind, graph, starts, node, prices[node]);
        if (node % 8 == 0) {
          assertBest(search.routeTo(goal).answer(), kind, graph, starts, node, prices[node]);
          assertThat(search.costTo(goal).answer())
              .isEqualTo(Optional.of(prices[node] >> 24).filter(unused -> reachable));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void guidedSearchIsStillExact(StateKind<S> kind) {
    Random random = new Random(2);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 2 + random.nextInt(40), 4, costs);
      long[] left = graph.reversed().prices(List.of(1));
      int cap = random.nextInt(6);
      boolean perfect = random.nextBoolean();
      Search<S> search =
          kind.from(graph, List.of(0))
              .costs(costs)
              .guidedBy(
                  state -> {
                    long price = left[kind.node().applyAsInt(state)];
                    return price >= RandomGraph.NEVER
                        ? Search.DEAD_END
                        : (int) Math.min(price >> 24, perfect ? 999 : cap);
                  },
                  state -> perfect ? (int) left[kind.node().applyAsInt(state)] & 0xFFFFFF : 0);
      Outcome<Route<S>> outcome = search.routeToAny(state -> kind.node().applyAsInt(state) == 1);
      assertBest(outcome.answer(), kind, graph, List.of(0), 1, left[0]);
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void bidirectionalSearchIsOptimalWithOneWayMoves(StateKind<S> kind) {
    Random random = new Random(3);
    for (int i = 0; i < GRAPHS; i++) {
      RandomGraph graph = RandomGraph.random(random, 1 + random.nextInt(200), 4, Costs.UNIT);
      int goal = random.nextInt(graph.size());
      Search<S> forward = kind.from(graph, List.of(0));
      Search<S> backward = kind.from(graph.reversed(), List.of(goal));
      Outcome<Route<S>> outcome = forward.meet(backward);
      assertThat(forward.meetUnchecked(backward)).isEqualTo(outcome);
      assertBest(outcome.answer(), kind, graph, List.of(0), goal, graph.prices(List.of(0))[goal]);
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void bestRoutesAreCountedAndOrdered(StateKind<S> kind) {
    Random random = new Random(4);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = i % 2 == 0 ? Costs.UNIT : Costs.ANY;
      RandomGraph graph = RandomGraph.random(random, 2 + random.nextInt(7), 4, costs);
      graph.edges.forEach(out -> out.removeIf(edge -> edge.cost() == 0));
      long price = graph.prices(List.of(0))[1];
      Search<S> search = kind.from(graph, List.of(0, 0)).costs(costs);
      Optional<BestRoutes<S>> best =
          search.bestRoutesToAny(state -> kind.node().applyAsInt(state) == 1).answer();
      assertThat(best.isPresent()).isEqualTo(price < RandomGraph.NEVER);
      if (best.isPresent()) {
        List<List<Integer>> walks = graph.paths(0, 1, price, new BitSet());
        assertThat(best.get().count()).isEqualTo(BigInteger.valueOf(walks.size()));
        assertThat(best.get().first().moves()).isEqualTo(walks.get(0));
        if (costs == Costs.UNIT) {
          assertThat(search.routeTo(kind.state().apply(1)).orElseThrow().moves())
              .isEqualTo(walks.get(0));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void censusesAndTraversalsSeeEachStateOnce(StateKind<S> kind) {
    Random random = new Random(5);
    for (int i = 0; i < GRAPHS / 2; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 1 + random.nextInt(300), 2, costs).bothWays();
      long[] prices = graph.prices(List.of(0));
      Map<Long, Long> expected = new TreeMap<>();
      Arrays.stream(prices)
          .filter(price -> price < RandomGraph.NEVER)
          .forEach(price -> expected.merge(price >> 24, 1L, Long::sum));
      List<Layer> reported = new ArrayList<>();
      Search<S> search = kind.from(graph, List.of(0)).costs(costs);
      List<Layer> census = search.onLayer(reported::add).census().orElseThrow();
      assertThat(census.stream().map(layer -> Map.entry(layer.cost(), layer.size())))
          .containsExactlyElementsOf(expected.entrySet());
      assertThat(reported).isEqualTo(census);
      if (costs == Costs.UNIT) {
        assertThat(search.reversibleCensus().orElseThrow()).isEqualTo(census);
      }
      List<Integer> visited = new ArrayList<>();
      search.traverse().forEach(state -> visited.add(kind.node().applyAsInt(state)));
      assertThat(visited)
          .doesNotHaveDuplicates()
          .hasSize((int) census.get(census.size() - 1).total());
      assertThat(visited.stream().map(node -> prices[node]).toList()).isSorted();
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void distancesToGoalsAndFarthestStatesAreRight(StateKind<S> kind) {
    Random random = new Random(6);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 3 + random.nextInt(60), 3, costs);
      long[] there = graph.prices(List.of(0));
      long[] back = graph.reversed().prices(List.of(1, 2));
      Distances<S> all = kind.from(graph, List.of(0)).costs(costs).distances().orElseThrow();
      List<Integer> reached = new ArrayList<>();
      all.forEach((state, cost) -> reached.add(kind.node().applyAsInt(state)));
      assertFarthest(all.farthest(), kind, reached, there);

      GoalDistances<S> left =
          all.toGoals(state -> List.of(1, 2).contains(kind.node().applyAsInt(state)));
      List<Integer> winning =
          reached.stream().filter(node -> back[node] < RandomGraph.NEVER).toList();
      assertThat(left.size()).isEqualTo(winning.size());
      assertFarthest(left.farthest(), kind, winning, back);
      for (int node : reached) {
        S state = kind.state().apply(node);
        assertThat(left.from(state).orElse(RandomGraph.NEVER >> 24)).isEqualTo(back[node] >> 24);
        Optional<Route<S>> route = left.routeFrom(state);
        int goal = route.map(found -> kind.node().applyAsInt(found.last())).orElse(1);
        assertThat(goal).isIn(1, 2);
        assertBest(route, kind, graph, List.of(node), goal, back[node]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void bestRoutesAndTheirStatesAreListedEvenWithFreeLoops(StateKind<S> kind) {
    Random random = new Random(8);
    for (int i = 0; i < 5 * GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 2 + random.nextInt(7), 5, costs);
      graph.edges.get(1).clear();
      long[] there = graph.prices(List.of(0));
      long[] back = graph.reversed().prices(List.of(1));
      if (there[1] >= RandomGraph.NEVER) {
        continue;
      }
      Search<S> search = kind.from(graph, List.of(0)).costs(costs);
      if (i % 2 == 0) {
        search =
            search.guidedBy(state -> (int) Math.min(2, back[kind.node().applyAsInt(state)] >> 24));
      }
      BestRoutes<S> best =
          search.bestRoutesToAny(state -> kind.node().applyAsInt(state) == 1).orElseThrow();
      assertThat(best.stream().map(Route::moves))
          .containsExactlyElementsOf(graph.paths(0, 1, there[1], new BitSet()));
      assertThat(best.stream().findFirst()).contains(best.first());
      assertThat(kind.nodes(best.states()))
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, graph.size())
                  .filter(node -> there[node] + back[node] == there[1])
                  .boxed()
                  .toList());
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void whatLiesWithinACostIsAnAnswer(StateKind<S> kind) {
    Random random = new Random(9);
    for (int i = 0; i < GRAPHS / 2; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      RandomGraph graph = RandomGraph.random(random, 2 + random.nextInt(40), 2, costs).bothWays();
      long[] prices = graph.prices(List.of(0));
      Search<S> whole = kind.from(graph, List.of(0)).costs(costs);
      List<Layer> census = whole.census().orElseThrow();
      long depth = census.get(census.size() - 1).cost();
      long cost = i % 2 == 0 ? depth : random.nextInt(5);
      Search<S> part = whole.within(cost);

      List<Layer> near = census.stream().filter(layer -> layer.cost() <= cost).toList();
      assertThat(part.census().orElseThrow()).isEqualTo(near);
      if (costs == Costs.UNIT) {
        assertThat(part.reversibleCensus().orElseThrow()).isEqualTo(near);
      }
      Distances<S> distances = part.distances().orElseThrow();
      for (int node = 0; node < graph.size(); node++) {
        assertThat(distances.to(kind.state().apply(node)).isPresent())
            .isEqualTo(prices[node] >> 24 <= cost);
      }
      Farthest<S> farthest = part.farthest().orElseThrow();
      assertThat(farthest.cost()).isEqualTo(near.get(near.size() - 1).cost());
      assertThat(kind.nodes(farthest.states()))
          .containsExactlyInAnyOrderElementsOf(kind.nodes(distances.farthest().states()));

      // Only a search that left nothing out has proved anything about the rest.
      Search<S> limited = whole.limits(Limits.defaults().maxCost(cost));
      Class<?> ending = cost >= depth ? Outcome.Found.class : Outcome.Stopped.class;
      assertThat(limited.census()).isInstanceOf(ending);
      assertThat(limited.distances()).isInstanceOf(ending);
      assertThat(part.costToAny(state -> false))
          .isInstanceOf(cost >= depth ? Outcome.Unreachable.class : Outcome.Stopped.class);
      if (cost >= depth) {
        assertThat(distances.countReaching(state -> true)).isEqualTo(distances.size());
      } else {
        assertThatIllegalStateException().isThrownBy(() -> distances.toGoals(state -> true));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  <S> void threadsChangeNothing(StateKind<S> kind) {
    for (Costs costs : List.of(Costs.UNIT, Costs.ZERO_OR_ONE)) {
      RandomGraph graph = RandomGraph.random(new Random(7), 16_000, 14, costs);
      Search<S> alone = kind.from(graph, List.of(0, 1, 2, 3)).costs(costs);
      List<List<Integer>> expected = history(alone, kind);
      assertThat(expected.get(0)).hasSizeGreaterThan(14_000);
      assertThat(history(alone.threads(3), kind)).isEqualTo(expected);
      assertThat(alone.threads(2).census()).isEqualTo(alone.census());
    }
  }

  @Test
  void threadsShareALayerThatTakesManyRounds() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    LongSpace fan =
        (n, moves) -> {
          if (n % 1000 == 1) {
            threads.add(Thread.currentThread());
          }
          for (long next = 1; n == 0 && next < 70_000; next++) {
            moves.add(next);
          }
          moves.add(n < 70_000 && n > 0 ? 70_000 + n / 2 : 0);
        };
    List<Layer> expected =
        List.of(new Layer(0, 1, 1), new Layer(1, 69_999, 70_000), new Layer(2, 35_000, 105_000));
    for (Search<Long> search :
        List.of(
            Search.ofLongs(fan),
            Search.ofLongs(fan).costs(Costs.ZERO_OR_ONE),
            Search.ofIndices(105_000, fan))) {
      assertThat(search.from(0L).threads(2).census().orElseThrow()).isEqualTo(expected);
    }
    assertThat(threads).hasSizeGreaterThan(2).filteredOn(Thread::isAlive).hasSize(1);
  }

  /** The order of settling, and then some routes. */
  private static <S> List<List<Integer>> history(Search<S> search, StateKind<S> kind) {
    Distances<S> all = search.distances().orElseThrow();
    List<S> order = new ArrayList<>();
    all.forEach((state, cost) -> order.add(state));
    List<List<Integer>> history = new ArrayList<>(List.of(kind.nodes(order)));
    for (int i = 0; i < order.size(); i += 997) {
      history.add(kind.nodes(all.routeTo(order.get(i)).orElseThrow().states()));
    }
    history.add(kind.nodes(search.routeTo(order.get(order.size() / 2)).orElseThrow().states()));
    return history;
  }

  private static <S> void assertFarthest(
      Farthest<S> farthest, StateKind<S> kind, List<Integer> nodes, long[] prices) {
    long most = nodes.stream().mapToLong(node -> prices[node]).max().orElse(0);
    assertThat(RandomGraph.price(farthest.cost(), farthest.secondCost())).isEqualTo(most);
    assertThat(kind.nodes(farthest.states()))
        .isEqualTo(nodes.stream().filter(node -> prices[node] == most).toList());
  }

  private static <S> void assertBest(
      Optional<Route<S>> found,
      StateKind<S> kind,
      RandomGraph graph,
      List<Integer> starts,
      int goal,
      long price) {
    assertThat(found.isPresent()).isEqualTo(price < RandomGraph.NEVER);
    if (found.isEmpty()) {
      return;
    }
    Route<S> route = found.get();
    List<Integer> nodes = kind.nodes(route.states());
    assertThat(nodes).endsWith(goal).first().isIn(starts);
    long paid = 0;
    for (int step = 0; step < nodes.size() - 1; step++) {
      Edge edge = graph.edges.get(nodes.get(step)).get(route.moves().get(step) - 10);
      assertThat(edge.to()).isEqualTo(nodes.get(step + 1));
      paid += edge.price();
    }
    assertThat(paid)
        .isEqualTo(price)
        .isEqualTo(RandomGraph.price(route.cost(), route.secondCost()));
  }
}
