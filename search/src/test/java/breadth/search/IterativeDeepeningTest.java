package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class IterativeDeepeningTest {
  /** An endless binary tree, in which pass {@code d} visits {@code 2^(d+1) - 1} states. */
  private final Search<Long> tree =
      Search.ofLongs(
              (n, moves) -> {
                moves.add(2 * n);
                moves.add(2 * n + 1);
              })
          .from(1L)
          .iterativeDeepening();

  @Test
  void threadsChangeNeitherTheRouteNorTheCountsNorAStop() {
    Random random = new Random(1);
    for (int round = 0; round < 24; round++) {
      agreeOnThreads(StateKind.all().get(round % 4), random);
    }
  }

  private static <S> void agreeOnThreads(StateKind<S> kind, Random random) {
    RandomGraph graph = RandomGraph.random(random, 8000, 6, Costs.UNIT);
    List<Integer> starts = List.of(0, 1, 2, 3);
    List<Integer> expected =
        ReferenceSearch.route(
                starts,
                node -> graph.edges.get(node).stream().map(RandomGraph.Edge::to).toList(),
                node -> node >= 7998)
            .orElse(null);
    if (expected == null) {
      return;
    }
    List<List<Layer>> reports = new ArrayList<>();
    for (int threads : new int[] {1, 2, 5}) {
      List<Layer> passes = new ArrayList<>();
      Search<S> search = kind.from(graph, starts).iterativeDeepening().threads(threads);
      Outcome<Route<S>> found =
          search.onLayer(passes::add).routeToAny(state -> kind.node().applyAsInt(state) >= 7998);
      assertThat(kind.nodes(found.orElseThrow().states())).isEqualTo(expected);
      reports.add(passes);
      long total = passes.get(passes.size() - 1).total();
      for (long most : new long[] {total, total - 1}) {
        assertThat(
                search
                    .limits(Limits.defaults().maxStates(most))
                    .routeToAny(state -> kind.node().applyAsInt(state) >= 7998))
            .isEqualTo(
                most == total ? found : new Outcome.Stopped<>(Limit.STATES, expected.size() - 1));
      }
    }
    assertThat(reports).containsOnly(reports.get(0));
  }

  @Test
  void eachPassIsReported() {
    List<Layer> passes = new ArrayList<>();
    assertThat(tree.onLayer(passes::add).costTo(5L)).isEqualTo(new Outcome.Found<>(2L));
    assertThat(passes).containsExactly(new Layer(0, 1, 1), new Layer(1, 3, 4), new Layer(2, 4, 8));
  }

  @Test
  void everyLimitStopsItWithTheBoundSoFar() {
    Limits none = Limits.defaults();
    for (int threads : new int[] {1, 3}) {
      Search<Long> search = tree.threads(threads);
      assertThat(search.limits(none.maxCost(12)).costTo(0L))
          .isEqualTo(new Outcome.Stopped<>(Limit.COST, 13));
      assertThat(search.within(3).costTo(0L)).isEqualTo(new Outcome.Stopped<>(Limit.COST, 4));
      assertThat(search.limits(none.maxStates(20_000)).costTo(0L))
          .isEqualTo(new Outcome.Stopped<>(Limit.STATES, 13));
      assertThat(limitOf(search, none.maxTime(Duration.ZERO))).isEqualTo(Limit.TIME);
      assertThat(limitOf(search, none.maxBytes(1000))).isEqualTo(Limit.MEMORY);
      // The first pass is all but endless, so only a check inside it can end it.
      AtomicInteger asked = new AtomicInteger();
      Search<Long> deep =
          search.guidedBy(n -> n == 0 ? 0 : Math.max(0, Long.numberOfLeadingZeros(n) - 9));
      assertThat(limitOf(deep, none.cancelWhen(() -> asked.incrementAndGet() > 50)))
          .isEqualTo(Limit.CANCELLED);
      assertThat(limitOf(deep, none.maxStates(500))).isEqualTo(Limit.STATES);
    }
  }

  private static Limit limitOf(Search<Long> search, Limits limits) {
    return ((Outcome.Stopped<Long>) search.limits(limits).costTo(0L)).limit();
  }

  @Test
  void otherThreadsDoPartOfTheWork() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Search<Long> search =
        tree.threads(3)
            .guidedBy(
                n -> {
                  threads.add(Thread.currentThread());
                  return 0;
                });
    assertThat(search.costTo(1L << 12).orElseThrow()).isEqualTo(12);
    assertThat(threads).hasSize(3);
  }

  @Test
  void aLongRouteNeedsNoCallStack() {
    Search<Long> line = Search.ofLongs((n, moves) -> moves.add(n + 1)).from(0L);
    assertThat(line.guidedBy(n -> (int) (50_000 - n)).iterativeDeepening().costTo(50_000L))
        .isEqualTo(new Outcome.Found<>(50_000L));
  }

  @Test
  void wallsAndReusedKeysAreRespected() {
    Search<Long> ring =
        Search.ofIndices(
                new byte[] {0, 1, 0, 0, 0},
                (n, moves) -> {
                  moves.add((n + 1) % 5);
                  moves.add((n + 4) % 5);
                })
            .iterativeDeepening();
    assertThat(ring.from(0L).costTo(2L).answer()).contains(3L);
    assertThat(ring.from(1L).costTo(2L).answer()).isEmpty();
    Search<long[]> keys =
        Search.ofKeys(
            1,
            (key, moves) -> {
              key[0]++;
              moves.add(key);
              key[0]++;
              moves.add(key);
            });
    assertThat(
            keys.from(new long[1])
                .iterativeDeepening()
                .routeTo(new long[] {3})
                .orElseThrow()
                .states())
        .containsExactly(new long[] {0}, new long[] {1}, new long[] {3});
  }

  @Test
  void mistakesAndTheUsersExceptionsComeOut() {
    RuntimeException own = new RuntimeException();
    Search<Long> failing =
        tree.threads(2)
            .guidedBy(
                n -> {
                  if (n == 9000) {
                    throw own;
                  }
                  return 0;
                });
    assertThatThrownBy(() -> failing.costTo(0L)).isSameAs(own);
    Search<Long> costly = Search.ofLongs((n, moves) -> moves.add(0, n + 1, 2)).from(0L);
    assertThatThrownBy(() -> costly.costs(Costs.ZERO_OR_ONE).iterativeDeepening().costTo(1L))
        .hasMessageContaining("does not allow");
    Search<Object> unequal = Search.ofObjects((state, moves) -> moves.add(new Object()));
    assertThatThrownBy(() -> unequal.from(new Object()).iterativeDeepening().costTo("goal"))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
