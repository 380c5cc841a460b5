package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A search that packs its objects on the way, once or often, answers as one of longs does. */
class PackingTest {
  private static final int NODES = 24_000;

  private record Pair(int high, long low) {}

  private record Run(int node, int time) {}

  record Kind<S>(String name, IntFunction<S> state, ToIntFunction<S> node) {
    Search<S> search(Costs costs) {
      return Search.<S>ofObjects(
              (from, moves) -> {
                int at = node.applyAsInt(from);
                for (int move = 0; move < 4; move++) {
                  moves.add(move, state.apply(next(at, move)), cost(at, move, costs));
                }
              })
          .costs(costs)
          .from(state.apply(0));
    }

    List<Long> nodes(List<S> states) {
      return states.stream().map(one -> (long) node.applyAsInt(one)).toList();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** Numbers grow with the depth, so later states are unlike the earlier ones. */
  private static int next(int node, int move) {
    return move == 3 ? node / 3 : Math.min(NODES - 1, 3 * node + move);
  }

  private static int cost(int node, int move, Costs costs) {
    return costs == Costs.UNIT ? 1 : (node + move) % (costs == Costs.ANY ? 4 : 2);
  }

  private static Search<Long> ofLongs(Costs costs) {
    return Search.ofLongs(
            (at, moves) -> {
              for (int move = 0; move < 4; move++) {
                moves.add(move, next((int) at, move), cost((int) at, move, costs));
              }
            })
        .costs(costs)
        .from(0L);
  }

  static Stream<Kind<?>> kinds() {
    return Stream.of(
        new Kind<>("a table", n -> new Pair(n / 11_000, n), pair -> (int) pair.low),
        new Kind<>("hashed", n -> new Pair(n / 11_000, (long) n << 30), p -> (int) (p.low >> 30)),
        new Kind<>(
            "wide", n -> List.of((long) n, n * 0x9E3779B97F4A7C15L), l -> l.get(0).intValue()),
        new Kind<Object>(
            "mixed",
            n -> n % 4 == 0 || n > 12_000 ? Integer.toString(n) : Integer.valueOf(n),
            state -> Integer.parseInt(state.toString())),
        new Kind<>("objects", BigInteger::valueOf, BigInteger::intValue));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <S> void everyCostAndThreadGivesTheSameRoutesAndLayers(Kind<S> kind) {
    for (Costs costs : Costs.values()) {
      Search<Long> longs = ofLongs(costs);
      for (int threads = 1; threads <= (costs == Costs.ANY ? 1 : 2); threads++) {
        Search<S> search = kind.search(costs).threads(threads);
        assertThat(kind.nodes(search.routeTo(kind.state.apply(NODES - 2)).orElseThrow().states()))
            .isEqualTo(longs.routeTo(NODES - 2L).orElseThrow().states());
        assertThat(search.census()).isEqualTo(longs.census());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <S> void aFinishedSearchFindsItsStates(Kind<S> kind) {
    Distances<S> all = kind.search(Costs.UNIT).distances().orElseThrow();
    Distances<Long> expected = ofLongs(Costs.UNIT).distances().orElseThrow();
    assertThat(IntStream.range(0, NODES + 9))
        .allMatch(n -> all.to(kind.state.apply(n)).equals(expected.to((long) n)));
    GoalDistances<Long> toOne = expected.toGoals(n -> n == 1);
    List<Long> hardestFirst = new ArrayList<>();
    expected.forEach((node, cost) -> hardestFirst.add(node));
    hardestFirst.sort(Comparator.comparing(node -> -toOne.from(node).orElseThrow()));
    GoalDistances<S> toWin = all.toGoals(state -> kind.node.applyAsInt(state) == 1);
    assertThat(kind.nodes(toWin.hardest(2 * NODES))).isEqualTo(hardestFirst);
    assertThat(kind.nodes(toWin.hardest(9))).isEqualTo(hardestFirst.subList(0, 9));
    assertThat(all.layers()).isEqualTo(ofLongs(Costs.UNIT).census().orElseThrow());
    assertThat(kind.search(Costs.UNIT).costTo(kind.state.apply(NODES)).answer()).isEmpty();
  }

  @Test
  void bothEndsAndThreeLayersArePackedToo() {
    Search<Pair> cube =
        Search.<Pair>ofObjects(
            (at, moves) ->
                IntStream.range(0, 15).forEach(bit -> moves.add(new Pair(0, at.low ^ 1 << bit))));
    Search<Pair> search = cube.from(new Pair(0, 0));
    assertThat(search.meet(cube.from(new Pair(0, 4095))).orElseThrow().cost()).isEqualTo(12);
    assertThat(search.reversibleCensus()).isEqualTo(search.census());
  }

  @Test
  void packedStatesTakeLessMemoryThanObjects() {
    Search<Pair> line =
        Search.<Pair>ofObjects((at, moves) -> moves.add(new Pair(0, at.low + 1)))
            .from(new Pair(0, 0))
            .limits(Limits.defaults().maxBytes(2_000_000));
    assertThat(line.costTo(new Pair(0, 90_000)).answer()).contains(90_000L);
  }

  @Test
  void keysArePackedTooAndCountAsMemory() {
    Search<Long> line =
        Search.ofLongs((at, moves) -> moves.add(at + 1))
            .from(0L)
            .limits(Limits.defaults().maxBytes(2_000_000));
    assertThat(line.visitedBy(at -> new Pair(0, at)).costTo(90_000L).answer()).contains(90_000L);
    assertThat(line.visitedBy(BigInteger::valueOf).costTo(90_000L))
        .isInstanceOf(Outcome.Stopped.class);
  }

  @Test
  void manyStartsArePackedAsTheyCome() {
    List<Pair> starts = IntStream.range(0, NODES).mapToObj(n -> new Pair(n / 9000, n)).toList();
    assertThat(Search.<Pair>ofObjects((at, moves) -> {}).fromAll(starts).farthest().orElseThrow())
        .isEqualTo(new Farthest<>(starts, 0, 0));
  }

  @Test
  void aStateThatChangedIsRefusedBeforeItIsPacked() {
    List<Integer> start = new ArrayList<>(List.of(0));
    Search<List<Integer>> search =
        Search.<List<Integer>>ofObjects(
                (at, moves) -> {
                  start.set(0, at.get(0) > 99 ? -1 : 0);
                  moves.add(List.of(at.get(0) + 1));
                })
            .from(start);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.costTo(List.of(NODES)))
        .withMessageContaining("changed");
  }

  /** The same graph with a clock, which makes it endless. */
  private static Search<Run> timed(Costs costs) {
    return Search.<Run>ofObjects(
            (run, moves) -> {
              for (int move = 0; move < 4; move++) {
                int cost = cost(run.node, move, costs);
                moves.add(move, new Run(next(run.node, move), run.time + cost), cost);
              }
            })
        .costs(costs)
        .from(new Run(0, 0))
        .visitedBy(Run::node);
  }

  @Test
  void theFirstStateWithAKeyStandsForTheOthers() {
    for (Costs costs : Costs.values()) {
      Route<Long> expected = ofLongs(costs).routeTo(NODES - 2L).orElseThrow();
      for (int threads = 1; threads <= 2; threads++) {
        Search<Run> search = timed(costs).threads(threads);
        Route<Run> route = search.routeTo(new Run(NODES - 2, -1)).orElseThrow();
        assertThat(route.moves()).isEqualTo(expected.moves());
        assertThat(route.last()).isEqualTo(new Run(NODES - 2, (int) expected.cost()));
        assertThat(search.census()).isEqualTo(ofLongs(costs).census());
      }
    }
  }

  @Test
  void aFrontierKnowsAStateByItsKey() {
    Frontier<Run> frontier = timed(Costs.UNIT).frontier();
    frontier.advance();
    frontier.advance();
    assertThat(frontier.hasSettled(new Run(3, 99))).isFalse();
    assertThat(frontier.routeTo(new Run(1, 99)).last()).isEqualTo(new Run(1, 1));
  }

  @Test
  void keysLeaveBlockedIndicesBlocked() {
    Search<Long> search =
        Search.ofIndices(
                new byte[] {0, 1, 0, 0, 0, 0},
                (n, moves) -> {
                  moves.add((n + 1) % 6);
                  moves.add((n + 2) % 6);
                })
            .from(0L)
            .visitedBy(n -> n % 3);
    assertThat(search.traverse()).containsExactly(0L, 2L, 4L);
    assertThat(search.census().orElseThrow()).hasSize(3);
  }

  @Test
  void aHeuristicCannotLetACostlierStateStandForItsKey() {
    // Node 1 is reached at time 3 or at time 2, and the bound makes the later one look better.
    Space<Run> rules =
        (run, moves) -> {
          if (run.node == 0) {
            moves.add(0, new Run(1, 3), 3);
          }
          moves.add(1, new Run(run.node + 1, run.time + 2), 2);
        };
    Search<Run> search =
        Search.ofObjects(rules)
            .costs(Costs.ANY)
            .from(new Run(0, 0))
            .visitedBy(Run::node)
            .guidedBy(run -> run.equals(new Run(1, 2)) ? 2 : 0);
    assertThat(search.costToAny(run -> run.node == 2).answer()).contains(4L);
  }

  @Test
  void questionsThatNeedEveryStateRefuseKeys() {
    Search<Long> plain = ofLongs(Costs.UNIT);
    Search<Long> keyed = plain.visitedBy(n -> n / 2);
    for (Runnable question :
        List.<Runnable>of(
            keyed::distances,
            keyed::reversibleCensus,
            () -> keyed.bestRoutesToAny(n -> n == 1),
            () -> keyed.meet(plain),
            () -> plain.meet(keyed),
            () -> PackedSearch.ask(keyed, false, packed -> null))) {
      assertThatIllegalStateException()
          .isThrownBy(question::run)
          .withMessageContaining("visitedBy");
    }
  }
}
