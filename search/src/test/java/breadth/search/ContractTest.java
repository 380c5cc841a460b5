package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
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
    assertThat(routes.count()).isEqualTo(Graph.choose(2 * side - 2, side - 1));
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
        .isThrownBy(() -> COUNTING.guidedBy(n -> n == 0 ? 5 : 0).routeTo(9L))
        .withMessageContaining("from 0 to 1");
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
}
