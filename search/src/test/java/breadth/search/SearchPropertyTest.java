package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import breadth.search.Graph.Edge;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every variant, on every kind of state, against naive answers on seeded random graphs. */
class SearchPropertyTest {
  private static final int GRAPHS = 120;
  private static final String HOLDINGS = "breadth.search.Holding#all";

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void routesAndDistancesAreLeast(Holding<S> holding) {
    Random random = new Random(1);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 1 + random.nextInt(40), 4, costs);
      List<Integer> starts = random.ints(random.nextInt(4), 0, graph.size()).boxed().toList();
      long[] prices = graph.prices(starts);
      Search<S> search = holding.from(graph, starts).costs(costs);
      Distances<S> distances = search.distances().orElseThrow();
      for (int node = 0; node < graph.size(); node++) {
        S goal = holding.state().apply(node);
        boolean reachable = prices[node] < Graph.NEVER;
        assertThat(distances.to(goal))
            .isEqualTo(reachable ? OptionalLong.of(prices[node] >> 24) : OptionalLong.empty());
        assertBest(distances.routeTo(goal), holding, graph, starts, node, prices[node]);
        if (node % 8 == 0) {
          assertBest(search.routeTo(goal).answer(), holding, graph, starts, node, prices[node]);
          assertThat(search.costTo(goal).answer())
              .isEqualTo(Optional.of(prices[node] >> 24).filter(unused -> reachable));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void guidedSearchIsStillExact(Holding<S> holding) {
    Random random = new Random(2);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 2 + random.nextInt(40), 4, costs);
      long[] left = graph.reversed().prices(List.of(1));
      int cap = random.nextInt(6);
      boolean perfect = random.nextBoolean();
      Search<S> search =
          holding
              .from(graph, List.of(0))
              .costs(costs)
              .guidedBy(
                  state -> {
                    long price = left[holding.node().applyAsInt(state)];
                    return price >= Graph.NEVER
                        ? Search.DEAD_END
                        : (int) Math.min(price >> 24, perfect ? 999 : cap);
                  },
                  state -> perfect ? (int) left[holding.node().applyAsInt(state)] & 0xFFFFFF : 0);
      Outcome<Route<S>> outcome = search.routeToAny(state -> holding.node().applyAsInt(state) == 1);
      assertBest(outcome.answer(), holding, graph, List.of(0), 1, left[0]);
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void bidirectionalSearchIsOptimalWithOneWayMoves(Holding<S> holding) {
    Random random = new Random(3);
    for (int i = 0; i < GRAPHS; i++) {
      Graph graph = Graph.random(random, 1 + random.nextInt(200), 4, Costs.UNIT);
      int goal = random.nextInt(graph.size());
      Search<S> forward = holding.from(graph, List.of(0));
      Search<S> backward = holding.from(graph.reversed(), List.of(goal));
      Outcome<Route<S>> outcome = forward.meet(backward);
      assertThat(forward.meetUnchecked(backward)).isEqualTo(outcome);
      assertBest(
          outcome.answer(), holding, graph, List.of(0), goal, graph.prices(List.of(0))[goal]);
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void bestRoutesAreCountedAndOrdered(Holding<S> holding) {
    Random random = new Random(4);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = i % 2 == 0 ? Costs.UNIT : Costs.ANY;
      Graph graph = Graph.random(random, 2 + random.nextInt(7), 4, costs);
      graph.edges.forEach(out -> out.removeIf(edge -> edge.cost() == 0));
      long price = graph.prices(List.of(0))[1];
      Search<S> search = holding.from(graph, List.of(0, 0)).costs(costs);
      Optional<BestRoutes<S>> best =
          search.bestRoutesToAny(state -> holding.node().applyAsInt(state) == 1).answer();
      assertThat(best.isPresent()).isEqualTo(price < Graph.NEVER);
      if (best.isPresent()) {
        List<List<Integer>> walks = graph.paths(0, 1, price, new BitSet());
        assertThat(best.get().count()).isEqualTo(BigInteger.valueOf(walks.size()));
        assertThat(best.get().first().moves()).isEqualTo(walks.get(0));
        if (costs == Costs.UNIT) {
          assertThat(search.routeTo(holding.state().apply(1)).orElseThrow().moves())
              .isEqualTo(walks.get(0));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void censusesAndTraversalsSeeEachStateOnce(Holding<S> holding) {
    Random random = new Random(5);
    for (int i = 0; i < GRAPHS / 2; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 1 + random.nextInt(300), 2, costs).bothWays();
      long[] prices = graph.prices(List.of(0));
      Map<Long, Long> expected = new TreeMap<>();
      Arrays.stream(prices)
          .filter(price -> price < Graph.NEVER)
          .forEach(price -> expected.merge(price >> 24, 1L, Long::sum));
      List<Layer> reported = new ArrayList<>();
      Search<S> search = holding.from(graph, List.of(0)).costs(costs);
      List<Layer> census = search.onLayer(reported::add).census().orElseThrow();
      assertThat(census.stream().map(layer -> Map.entry(layer.cost(), layer.size())))
          .containsExactlyElementsOf(expected.entrySet());
      assertThat(reported).isEqualTo(census);
      if (costs == Costs.UNIT) {
        assertThat(search.reversibleCensus().orElseThrow()).isEqualTo(census);
      }
      List<Integer> visited = new ArrayList<>();
      search.traverse().forEach(state -> visited.add(holding.node().applyAsInt(state)));
      assertThat(visited)
          .doesNotHaveDuplicates()
          .hasSize((int) census.get(census.size() - 1).total());
      assertThat(visited.stream().map(node -> prices[node]).toList()).isSorted();
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void distancesToGoalsAndFarthestStatesAreRight(Holding<S> holding) {
    Random random = new Random(6);
    for (int i = 0; i < GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 3 + random.nextInt(60), 3, costs);
      long[] there = graph.prices(List.of(0));
      long[] back = graph.reversed().prices(List.of(1, 2));
      Distances<S> all = holding.from(graph, List.of(0)).costs(costs).distances().orElseThrow();
      List<Integer> reached = new ArrayList<>();
      all.forEach((state, cost) -> reached.add(holding.node().applyAsInt(state)));
      assertFarthest(all.farthest(), holding, reached, there);

      GoalDistances<S> left =
          all.toGoals(state -> List.of(1, 2).contains(holding.node().applyAsInt(state)));
      List<Integer> winning = reached.stream().filter(node -> back[node] < Graph.NEVER).toList();
      assertThat(left.size()).isEqualTo(winning.size());
      assertFarthest(left.farthest(), holding, winning, back);
      for (int node : reached) {
        S state = holding.state().apply(node);
        assertThat(left.from(state).orElse(Graph.NEVER >> 24)).isEqualTo(back[node] >> 24);
        Optional<Route<S>> route = left.routeFrom(state);
        int goal = route.map(found -> holding.node().applyAsInt(found.last())).orElse(1);
        assertThat(goal).isIn(1, 2);
        assertBest(route, holding, graph, List.of(node), goal, back[node]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void bestRoutesAndTheirStatesAreListedEvenWithFreeLoops(Holding<S> holding) {
    Random random = new Random(8);
    for (int i = 0; i < 5 * GRAPHS; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 2 + random.nextInt(7), 5, costs);
      graph.edges.get(1).clear();
      long[] there = graph.prices(List.of(0));
      long[] back = graph.reversed().prices(List.of(1));
      if (there[1] >= Graph.NEVER) {
        continue;
      }
      Search<S> search = holding.from(graph, List.of(0)).costs(costs);
      if (i % 2 == 0) {
        search =
            search.guidedBy(
                state -> (int) Math.min(2, back[holding.node().applyAsInt(state)] >> 24));
      }
      BestRoutes<S> best =
          search.bestRoutesToAny(state -> holding.node().applyAsInt(state) == 1).orElseThrow();
      assertThat(best.stream().map(Route::moves))
          .containsExactlyElementsOf(graph.paths(0, 1, there[1], new BitSet()));
      assertThat(best.stream().findFirst()).contains(best.first());
      assertThat(holding.nodes(best.states()))
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, graph.size())
                  .filter(node -> there[node] + back[node] == there[1])
                  .boxed()
                  .toList());
    }
  }

  @ParameterizedTest
  @MethodSource(HOLDINGS)
  <S> void whatLiesWithinACostIsAnAnswer(Holding<S> holding) {
    Random random = new Random(9);
    for (int i = 0; i < GRAPHS / 2; i++) {
      Costs costs = List.of(Costs.values()).get(i % 3);
      Graph graph = Graph.random(random, 2 + random.nextInt(40), 2, costs).bothWays();
      long[] prices = graph.prices(List.of(0));
      Search<S> whole = holding.from(graph, List.of(0)).costs(costs);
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
        assertThat(distances.to(holding.state().apply(node)).isPresent())
            .isEqualTo(prices[node] >> 24 <= cost);
      }
      Farthest<S> farthest = part.farthest().orElseThrow();
      assertThat(farthest.cost()).isEqualTo(near.get(near.size() - 1).cost());
      assertThat(holding.nodes(farthest.states()))
          .containsExactlyInAnyOrderElementsOf(holding.nodes(distances.farthest().states()));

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
  @MethodSource(HOLDINGS)
  <S> void threadsChangeNothing(Holding<S> holding) {
    for (Costs costs : List.of(Costs.UNIT, Costs.ZERO_OR_ONE)) {
      Graph graph = Graph.random(new Random(7), 120_000, 7, costs);
      Search<S> alone = holding.from(graph, List.of(0, 1, 2, 3)).costs(costs);
      List<List<Integer>> expected = history(alone, holding);
      assertThat(expected.get(0)).hasSizeGreaterThan(100_000);
      assertThat(history(alone.threads(3), holding)).isEqualTo(expected);
      assertThat(alone.threads(2).census()).isEqualTo(alone.census());
    }
  }

  /** The order of settling, and then some routes. */
  private static <S> List<List<Integer>> history(Search<S> search, Holding<S> holding) {
    Distances<S> all = search.distances().orElseThrow();
    List<S> order = new ArrayList<>();
    all.forEach((state, cost) -> order.add(state));
    List<List<Integer>> history = new ArrayList<>(List.of(holding.nodes(order)));
    for (int i = 0; i < order.size(); i += 997) {
      history.add(holding.nodes(all.routeTo(order.get(i)).orElseThrow().states()));
    }
    history.add(holding.nodes(search.routeTo(order.get(order.size() / 2)).orElseThrow().states()));
    return history;
  }

  private static <S> void assertFarthest(
      Farthest<S> farthest, Holding<S> holding, List<Integer> nodes, long[] prices) {
    long most = nodes.stream().mapToLong(node -> prices[node]).max().orElse(0);
    assertThat(Graph.price(farthest.cost(), farthest.secondCost())).isEqualTo(most);
    assertThat(holding.nodes(farthest.states()))
        .isEqualTo(nodes.stream().filter(node -> prices[node] == most).toList());
  }

  private static <S> void assertBest(
      Optional<Route<S>> found,
      Holding<S> holding,
      Graph graph,
      List<Integer> starts,
      int goal,
      long price) {
    assertThat(found.isPresent()).isEqualTo(price < Graph.NEVER);
    if (found.isEmpty()) {
      return;
    }
    Route<S> route = found.get();
    List<Integer> nodes = holding.nodes(route.states());
    assertThat(nodes).endsWith(goal).first().isIn(starts);
    long paid = 0;
    for (int step = 0; step < nodes.size() - 1; step++) {
      Edge edge = graph.edges.get(nodes.get(step)).get(route.moves().get(step) - 10);
      assertThat(edge.to()).isEqualTo(nodes.get(step + 1));
      paid += edge.price();
    }
    assertThat(paid).isEqualTo(price).isEqualTo(Graph.price(route.cost(), route.secondCost()));
  }
}
