package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** What the Javadoc promises, and what happens when a caller breaks their side of it. */
class ContractTest {
  private static final Search<Long> COUNTING =
      Search.ofLongs((n, moves) -> moves.add(n + 1)).from(0L);

  @Test
  void routesAreCountedPastAnyLong() {
    int side = 60;
    LongSpace downOrRight =
        (cell, moves) -> {
          if (cell % side < side - 1) {
            moves.add(0, cell + 1);
          }
          if (cell / side < side - 1) {
            moves.add(1, cell + side);
          }
        };
    BestRoutes<Long> routes =
        Search.ofIndices((long) side * side, downOrRight)
            .from(0L)
            .bestRoutesToAny(cell -> cell == side * side - 1)
            .orElseThrow();
    assertThat(routes.count()).isEqualTo(RandomGraph.choose(2 * side - 2, side - 1));
    assertThat(routes.first().spell("RD")).startsWith("R".repeat(side - 1));
    assertThat(routes.stream().skip(1).findFirst().orElseThrow().spell("RD"))
        .startsWith("R".repeat(side - 2) + "DR");
    assertThat(routes.states()).hasSize(side * side);
  }

  @Test
  void aFreeLoopHasAFirstRouteButNoCount() {
    LongSpace loop =
        (n, moves) -> {
          moves.add(0, n ^ 1, 0);
          moves.add(1, 2L, 1);
        };
    BestRoutes<Long> routes =
        Search.ofLongs(loop)
            .costs(Costs.ZERO_OR_ONE)
            .from(0L)
            .bestRoutesToAny(n -> n == 2)
            .orElseThrow();
    assertThat(routes.first().states()).containsExactly(0L, 1L, 2L);
    assertThatThrownBy(routes::count).isInstanceOf(ArithmeticException.class);
  }

  @Test
  void aCostThatWasNotDeclaredIsRefused() {
    Search<Long> costly = Search.ofLongs((n, moves) -> moves.add(0, n + 1, 2)).from(0L);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> costly.costTo(3L))
        .withMessageContaining("Costs.UNIT");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> costly.costs(Costs.ZERO_OR_ONE).costTo(3L));
    assertThat(costly.costs(Costs.ANY).costTo(3L).orElseThrow()).isEqualTo(6);
    Search<Long> negative =
        Search.ofLongs((n, moves) -> moves.add(0, n + 1, -1)).from(0L).costs(Costs.ANY);
    assertThatIllegalArgumentException().isThrownBy(() -> negative.costTo(3L));
  }

  @Test
  void aBoundThatBreaksItsContractIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> COUNTING.guidedBy(n -> n == 0 ? 10 : 0).routeTo(9L))
        .withMessageContaining("at 0 is more than the cost");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> COUNTING.guidedBy(n -> 1).routeToAny(n -> n == 9))
        .withMessageContaining("not 0 at the goal");
    assertThatIllegalArgumentException().isThrownBy(() -> COUNTING.guidedBy(n -> -1).routeTo(9L));
  }

  @Test
  void aBackwardSpaceThatIsNotTheReverseIsRefused() {
    Search<Long> jumping = Search.ofLongs((n, moves) -> moves.add(n - 9)).from(9L);
    LongSpace forking =
        (n, moves) -> {
          moves.add(n + 1);
          moves.add(n + 2);
        };
    assertThatIllegalStateException()
        .isThrownBy(() -> Search.ofLongs(forking).from(0L).meet(jumping))
        .withMessageContaining("reverse");
  }

  @Test
  void blockedStatesAreNeverEntered() {
    byte[] blocked = {0, 0, -7, 0};
    Search<Long> ring = Search.ofIndices(blocked, (n, moves) -> moves.add((n + 1) % 4));
    assertThat(ring.from(0L).routeTo(2L)).isEqualTo(new Outcome.Unreachable<>());
    assertThat(ring.from(3L).routeTo(1L).orElseThrow().states()).containsExactly(3L, 0L, 1L);
    assertThat(ring.from(3L).census().orElseThrow()).hasSize(3);
    assertThat(ring.from(2L).traverse()).isEmpty();
    assertThat(blocked).containsExactly(0, 0, -7, 0);
  }

  @Test
  void arraysAreRefusedAsObjects() {
    Search<int[]> search = Search.<int[]>ofObjects((state, moves) -> {}).from(new int[1]);
    assertThatIllegalArgumentException()
        .isThrownBy(search::distances)
        .withMessageContaining("ofKeys");
  }

  @Test
  void aSpaceMayReuseItsKey() {
    Space<long[]> space =
        (key, moves) -> {
          key[1]++;
          moves.add(key);
          key[0]++;
          moves.add(key);
        };
    Route<long[]> route =
        Search.ofKeys(2, space).from(new long[2]).routeTo(new long[] {1, 2}).orElseThrow();
    assertThat(route.states())
        .containsExactly(new long[] {0, 0}, new long[] {0, 1}, new long[] {1, 2});
  }

  @Test
  void traversalOfAnEndlessSpaceIsLazy() {
    Iterator<Long> states = COUNTING.traverse().iterator();
    assertThat(List.of(states.next(), states.next(), states.next())).containsExactly(0L, 1L, 2L);
  }

  @Test
  void frontiersMeetAtTheirOwnPaces() {
    Frontier<Long> fast = COUNTING.frontier();
    Frontier<Long> slow = Search.ofLongs((n, moves) -> moves.add(n - 1)).from(8L).leanFrontier();
    fast.advance();
    slow.advance();
    for (int tick = 0; tick < 2; tick++) {
      assertThat(slow.touches(fast)).isEmpty();
      for (int step = 0; step < 3; step++) {
        fast.advance();
      }
      slow.advance();
    }
    assertThat(slow.touches(fast)).contains(6L);
    assertThat(fast.routeTo(6L).cost()).isEqualTo(6);
    assertThatIllegalStateException().isThrownBy(() -> slow.routeTo(6L));
  }

  @Test
  void aSearchNeedsAStart() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Search.ofLongs((n, moves) -> {}).costTo(0L))
        .withMessageContaining("from");
  }

  @Test
  void anInnerSearchsStopIsTheUsersOwnException() {
    Search<Long> inner = COUNTING.limits(Limits.defaults().maxStates(1));
    Search<Long> outer =
        Search.ofLongs((n, moves) -> moves.add(inner.costTo(5L).orElseThrow())).from(0L);
    assertThatThrownBy(() -> outer.costTo(1L)).isInstanceOf(StoppedException.class);
  }

  @Test
  void startsAreReadOnceForAQuestion() {
    Iterator<Long> once = List.of(0L).iterator();
    assertThat(COUNTING.fromAll(() -> once).bestRoutesToAny(n -> n == 3).orElseThrow().count())
        .isOne();
  }

  @Test
  void anIndexPastTheSizeIsUnreachable() {
    assertThat(Search.ofIndices(3, (n, moves) -> {}).from(0L).distances().orElseThrow().to(99L))
        .isEmpty();
  }

  @Test
  void costsAddUpBeyondAnIntAndSecondCostsStateTheirLimit() {
    int most = Integer.MAX_VALUE;
    LongSpace space =
        (n, moves) -> {
          moves.add(0, n + 1, most, n == 0 ? most : n == 3 ? 1 : 0);
          // This move would pass the limit, but no best route takes it.
          moves.add(1, n + 1, most, most);
        };
    Search<Long> search = Search.ofLongs(space).costs(Costs.ANY).from(0L);
    Route<Long> route = search.routeTo(3L).orElseThrow();
    assertThat(List.of(route.cost(), route.secondCost())).containsExactly(3L * most, (long) most);
    assertThatThrownBy(() -> search.costTo(4L))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("2,147,483,647");
    Search<Long> wrapped = Search.ofLongs((n, moves) -> moves.add(0, n + 1, most + (int) (n + 1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> wrapped.costs(Costs.ANY).from(0L).costTo(1L))
        .withMessageContaining("from 0 to 2,147,483,647");
  }

  @Test
  void theLargestIntMarksADeadEndInEitherBound() {
    LongSpace space =
        (n, moves) -> {
          moves.add(0, n - 1, 0, 1);
          moves.add(1, n + 1, 1, 1);
        };
    Search<Long> search = Search.ofLongs(space).costs(Costs.ANY).fromAll(List.of(-5L, 0L));
    ToIntFunction<Long> lost = n -> n < 0 ? Integer.MAX_VALUE : 0;
    for (Search<Long> guided : List.of(search.guidedBy(lost), search.guidedBy(n -> 0, lost))) {
      assertThat(guided.costTo(3L).orElseThrow()).isEqualTo(3);
      for (long goal : List.of(-1L, -5L)) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> guided.within(9).costToAny(n -> n == goal))
            .withMessageContaining("not 0 at the goal " + goal);
        assertThatIllegalArgumentException()
            .isThrownBy(() -> guided.within(9).bestRoutesToAny(n -> n == goal));
      }
    }
  }

  @Test
  void settingsOutOfRangeAreRefused() {
    LongSpace none = (n, moves) -> {};
    List<Runnable> slips =
        List.of(
            () -> Search.ofIndices(-1, none),
            () -> Search.ofKeys(0, (key, moves) -> {}),
            () -> SuccessorBuffer.ofKeys(0, (key, moves) -> {}),
            () -> COUNTING.within(-1),
            () -> COUNTING.threads(0),
            () -> COUNTING.threads(257));
    slips.forEach(slip -> assertThatIllegalArgumentException().isThrownBy(slip::run));
    assertThat(Search.ofIndices(0, none).fromAll(List.of()).farthest().orElseThrow())
        .isEqualTo(new Farthest<>(List.of(), 0, 0));
    assertThat(Search.ofKeys(1, (key, moves) -> {}).successors(new long[1])).isEmpty();
    assertThat(COUNTING.threads(256).parallel().within(0).census().orElseThrow()).hasSize(1);
  }

  @Test
  void costsAndHeuristicsAreRefusedWhereEveryMoveMustCostOne() {
    for (Search<Long> other : List.of(COUNTING.costs(Costs.ANY), COUNTING.guidedBy(n -> 0))) {
      assertThatIllegalStateException().isThrownBy(() -> other.meet(COUNTING));
      assertThatIllegalStateException().isThrownBy(() -> COUNTING.meet(other));
      assertThatIllegalStateException().isThrownBy(other.within(1)::reversibleCensus);
    }
  }

  @Test
  void eachCostIsAllowedOnlyWhereItIsDeclared() {
    for (Costs costs : Costs.values()) {
      for (int cost = -1; cost <= 2; cost++) {
        for (int second = -1; second <= 1; second++) {
          int[] both = {cost, second};
          Search<Long> search =
              Search.ofLongs((n, moves) -> moves.add(0, 1, both[0], both[1])).costs(costs).from(0L);
          boolean allowed =
              switch (costs) {
                case UNIT -> cost == 1 && second == 0;
                case ZERO_OR_ONE -> (cost == 0 || cost == 1) && second == 0;
                case ANY -> cost >= 0 && second >= 0;
              };
          if (allowed) {
            assertThat(search.costTo(1L).orElseThrow()).isEqualTo(cost);
          } else {
            assertThatIllegalArgumentException().isThrownBy(() -> search.costTo(1L));
            assertThatIllegalArgumentException()
                .isThrownBy(() -> search.guidedBy(n -> 0).costTo(1L));
          }
        }
      }
    }
  }

  @Test
  void aSecondBoundMayFallTooFastOnlyWhereTheFirstLeavesRoom() {
    Search<Long> search =
        Search.ofLongs((n, moves) -> moves.add(0, n + 1, 1, 1)).costs(Costs.ANY).from(0L);
    ToIntFunction<Long> steep = n -> (int) (2 * (3 - n));
    assertThat(search.guidedBy(n -> 0, steep).routeTo(3L).orElseThrow().secondCost()).isEqualTo(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.guidedBy(n -> (int) (3 - n), steep).routeTo(3L))
        .withMessageContaining("at 0 is more than the cost");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.guidedBy(n -> 0, n -> 1).bestRoutesToAny(n -> n == 3))
        .withMessageContaining("not 0 at the goal 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.guidedBy(n -> Search.DEAD_END).routeTo(3L))
        .withMessageContaining("not 0 at the goal 3");
  }

  @Test
  void aWeightedSearchNeverEntersABlockedState() {
    Search<Long> ring =
        Search.ofIndices(new byte[] {0, 0, 1, 0}, (n, moves) -> moves.add(0, (n + 1) % 4, 5));
    ToIntFunction<Long> unaskedAtTheWall = n -> n == 2 ? -1 : 0;
    assertThat(ring.costs(Costs.ANY).guidedBy(unaskedAtTheWall).from(0L).costTo(3L).answer())
        .isEmpty();
  }

  @Test
  void aFrontierShowsItsNewestLayer() {
    Search<String> words =
        Search.ofObjects((word, moves) -> List.of(word + "a", word + "b").forEach(moves::add));
    Frontier<String> frontier = words.from("").frontier();
    assertThatIllegalStateException().isThrownBy(frontier::states).withMessageContaining("advance");
    frontier.advance();
    frontier.advance();
    assertThat(frontier.layer()).isEqualTo(new Layer(1, 2, 3));
    assertThat(frontier.states()).containsExactly("a", "b");
    assertThat(List.of(frontier.hasSettled(""), frontier.hasSettled("aa")))
        .containsExactly(true, false);
    assertThatThrownBy(() -> frontier.routeTo("aa")).hasMessage("not settled: aa");
  }

  @Test
  void anOutcomeKeepsItsKindWhenMapped() {
    Outcome<Long> stopped = new Outcome.Stopped<>(Limit.MEMORY, 3, 99);
    assertThat(stopped.map(n -> ""))
        .hasToString("Stopped[limit=MEMORY, lowerBound=3, bytesNeeded=99]");
    assertThat(new Outcome.Stopped<>(Limit.TIME, 3))
        .hasToString("Stopped[limit=TIME, lowerBound=3]");
    assertThatThrownBy(new Outcome.Unreachable<>().map(n -> "")::orElseThrow)
        .hasMessageContaining("unreachable");
  }

  @Test
  void aGoalsDistanceIsKnownOnlyForReachedStates() {
    Distances<Long> all =
        Search.ofIndices(3, (n, moves) -> moves.add(0)).from(0L).distances().orElseThrow();
    assertThat(List.of(all.to(-1L), all.to(1L), all.to(3L))).containsOnly(OptionalLong.empty());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> all.toGoals(n -> true).from(1L))
        .withMessageContaining("did not reach 1");
  }
}
