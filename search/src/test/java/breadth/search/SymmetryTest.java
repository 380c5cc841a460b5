package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SymmetryTest {
  private final Search<Long> line =
      Search.ofLongs(
              (n, moves) -> {
                moves.add(n + 1);
                moves.add(n - 1);
              })
          .from(0L);

  /** Turns node 0 into itself, and the others round in threes. */
  private static int turned(int node, int times) {
    return node == 0 ? 0 : (node - 1) / 3 * 3 + 1 + (node - 1 + times) % 3;
  }

  @ParameterizedTest
  @MethodSource("breadth.search.AdmissibleBoundTest#kinds")
  <S> void routesAndCountsAreThoseOfEveryState(StateKind<S> kind) {
    Random random = new Random(1);
    for (int round = 0; round < 45; round++) {
      Costs costs = List.of(Costs.values()).get(round % 3);
      int size = 1 + 3 * random.nextInt(1, 7);
      RandomGraph part = RandomGraph.random(random, size, 2, costs);
      RandomGraph graph = new RandomGraph(size);
      for (int i = 0; i < 3 * size; i++) {
        for (RandomGraph.Edge e : part.edges.get(i / 3)) {
          graph
              .edges
              .get(turned(i / 3, i))
              .add(new RandomGraph.Edge(e.move(), turned(e.to(), i), e.cost(), e.second()));
        }
      }
      int start = round % 2 == 0 ? 0 : random.nextInt(size);
      Search<S> plain = kind.from(graph, List.of(start)).costs(costs);
      UnaryOperator<S> canonical =
          state -> kind.state().apply((kind.node().applyAsInt(state) + 2) / 3 * 3);
      Search<S> search =
          plain.symmetric(
              canonical,
              state ->
                  IntStream.range(0, 3)
                      .mapToObj(i -> kind.state().apply(turned(kind.node().applyAsInt(state), i)))
                      .toList());
      int goal = random.nextInt(size);
      long[] left = graph.reversed().prices(List.of(goal));
      Search<S> guided =
          search.guidedBy(s -> (int) Math.min(99, left[kind.node().applyAsInt(s)] >> 24));
      S end = kind.state().apply(goal);
      for (Outcome<Route<S>> outcome :
          List.of(
              plain.symmetric(canonical).routeTo(end),
              search.routeToAny(state -> kind.node().applyAsInt(state) == goal),
              guided.routeTo(end))) {
        assertThat(outcome.answer().isPresent()).isEqualTo(left[start] < RandomGraph.NEVER);
        for (Route<S> route : outcome.answer().stream().toList()) {
          assertThat(kind.nodes(route.states())).startsWith(start).endsWith(goal);
          assertThat(RandomGraph.price(route.cost(), route.secondCost())).isEqualTo(left[start]);
        }
      }
      if (start == 0) {
        assertThat(search.census()).isEqualTo(plain.census());
      } else {
        assertThatThrownBy(search::census).hasMessageContaining("not starts");
      }
    }
  }

  @Test
  void oneStateOfEachClassIsKept() {
    List<Layer> seen = new ArrayList<>();
    Search<Long> halved = line.symmetric(Math::abs, n -> List.of(n, -n)).onLayer(seen::add);
    assertThat(halved.costTo(-3L).answer()).contains(3L);
    assertThat(seen).extracting(Layer::total).containsExactly(1L, 2L, 3L, 4L);
    assertThat(halved.within(2).classCensus().orElseThrow()).endsWith(new Layer(2, 1, 3));
    seen.clear();
    assertThat(halved.within(2).census().orElseThrow())
        .isEqualTo(seen)
        .endsWith(new Layer(2, 2, 5));
    assertThat(halved.iterativeDeepening().routeTo(-2L).orElseThrow().last()).isEqualTo(-2L);
  }

  @Test
  void whatNeedsMoreThanAFormIsRefused() {
    Search<Long> halved = line.symmetric(Math::abs);
    assertThatThrownBy(halved::census).hasMessageContaining("classCensus");
    assertThatThrownBy(() -> halved.routeToAny(n -> n == -3)).hasMessageContaining("members");
    assertThatThrownBy(() -> halved.guidedBy(n -> 0).routeTo(3L)).hasMessageContaining("members");
    assertThatThrownBy(halved::distances).hasMessageContaining("symmetric leaves some out");
    assertThatThrownBy(() -> halved.visitedBy(n -> n)).hasMessageContaining("both");
  }

  @Test
  void aFormThatIsNoSymmetryIsCaught() {
    assertThatThrownBy(() -> line.symmetric(n -> n == 3 ? 1 : n).costTo(9L))
        .hasMessageContaining("3 has the canonical form 1, but their moves");
    assertThatThrownBy(() -> line.symmetric(n -> -n).costTo(9L))
        .hasMessageContaining("another canonical form");
    assertThatThrownBy(() -> line.symmetric(Math::abs, List::of).costTo(9L))
        .hasMessageContaining("do not include both");
    assertThatThrownBy(() -> line.symmetric(Math::abs, n -> List.of(n, -n, 7L)).costTo(9L))
        .hasMessageContaining("its member 7");
  }
}
