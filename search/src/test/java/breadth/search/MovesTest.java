package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Moves as a caller gets them back: by name, as successors, and in routes. */
class MovesTest {
  enum Step {
    LEFT,
    RIGHT
  }

  record Jump(int length) {}

  private static final LongSpace LINE =
      (n, moves) -> {
        if (n > 0) {
          moves.addNamed(Step.LEFT, n - 1);
        }
        moves.addNamed(Step.RIGHT, n + 1);
      };

  private static final Space<long[]> PAIRS =
      (key, moves) -> {
        key[0]++;
        moves.add(key);
        key[1]++;
        moves.add(7, key);
      };

  @Test
  void namesDoNotShiftWhenAMoveIsLeftOut() {
    Route<Long> route = Search.ofLongs(LINE).from(0L).routeTo(2L).orElseThrow();
    assertThat(route.moves(Step.class)).containsExactly(Step.RIGHT, Step.RIGHT);
    assertThat(route.spell("LR")).isEqualTo("RR");
    assertThat(route.last()).isEqualTo(2);
  }

  @Test
  void aNameMayBeAnyObjectAndHaveCosts() {
    Space<Integer> jumps =
        (n, moves) -> {
          moves.addNamed(new Jump(1), n + 1, 2);
          moves.addNamed(new Jump(3), n + 3, 5, 1);
        };
    Search<Integer> search = Search.ofObjects(jumps).costs(Costs.ANY);
    assertThat(search.successors(4))
        .containsExactly(
            new Successor<>(new Jump(1), 5, 2, 0), new Successor<>(new Jump(3), 7, 5, 1));
    assertThat(
            search.from(0).bestRoutesToAny(n -> n == 4).orElseThrow().stream()
                .map(route -> route.moves(Jump.class).get(0)))
        .containsExactly(new Jump(1), new Jump(3));
    assertThatIllegalArgumentException().isThrownBy(() -> Search.ofObjects(jumps).successors(4));
  }

  @Test
  void successorsLeaveOutBlockedStates() {
    assertThat(Search.ofIndices(new byte[] {1, 0, 0}, LINE).successors(1L))
        .containsExactly(new Successor<>(Step.RIGHT, 2L, 1, 0));
  }

  @Test
  void routesAreEqualByTheirContents() {
    Search<long[]> search = Search.ofKeys(2, PAIRS).from(new long[2]);
    Route<long[]> route = search.routeTo(new long[] {2, 1}).orElseThrow();
    BestRoutes<long[]> all =
        search.bestRoutesToAny(key -> key[0] == 2 && key[1] == 1).orElseThrow();
    assertThat(all.first()).isEqualTo(route).hasSameHashCodeAs(route);
    assertThat(all.stream().distinct()).hasSize(2);
  }

  @Test
  void aBufferListsLongsInBulk() {
    SuccessorBuffer buffer = SuccessorBuffer.ofLongs(LINE);
    assertThat(buffer.expand(new long[999], 0, 999)).isEqualTo(999);
    int count = buffer.expand(new long[] {9, 0, 2, 9}, 1, 3);
    assertThat(Arrays.copyOf(buffer.array(), count)).containsExactly(1, 1, 3);
    assertThatIllegalArgumentException().isThrownBy(() -> buffer.expand(buffer.array(), 0, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                SuccessorBuffer.ofLongs((n, moves) -> moves.add(0, n, 2))
                    .expand(new long[1], 0, 1));
  }

  @Test
  void aBufferListsKeysEndToEnd() {
    SuccessorBuffer buffer = SuccessorBuffer.ofKeys(2, PAIRS);
    long[] keys = {0, 0, 5, 7};
    int count = buffer.expand(keys, 0, 4);
    assertThat(Arrays.copyOf(buffer.array(), count)).containsExactly(1, 0, 1, 1, 6, 7, 6, 8);
    assertThat(keys).containsExactly(0, 0, 5, 7);
    assertThatIllegalArgumentException().isThrownBy(() -> buffer.expand(keys, 1, 4));
    SuccessorBuffer tooLong = SuccessorBuffer.ofKeys(2, (key, moves) -> moves.add(new long[3]));
    assertThatIllegalArgumentException().isThrownBy(() -> tooLong.expand(keys, 0, 2));
  }

  @Test
  void everyFormOfAddKeepsItsLabelAndCosts() {
    LongSpace longs =
        (n, moves) -> {
          moves.add(10);
          moves.add(7, 11L);
          moves.add(8, 12, 2);
          moves.add(9, 13, 3, 4);
          moves.addNamed("a", 14);
          moves.addNamed("b", 15, 5);
          moves.addNamed("c", 16, 6, 7);
        };
    Space<Long> objects =
        (n, moves) -> {
          moves.add(10L);
          moves.add(7, 11L);
          moves.add(8, 12L, 2);
          moves.add(9, 13L, 3, 4);
          moves.addNamed("a", 14L);
          moves.addNamed("b", 15L, 5);
          moves.addNamed("c", 16L, 6, 7);
        };
    for (Search<Long> search : List.of(Search.ofLongs(longs), Search.ofObjects(objects))) {
      assertThat(search.costs(Costs.ANY).successors(0L))
          .containsExactly(
              new Successor<>(0, 10L, 1, 0),
              new Successor<>(7, 11L, 1, 0),
              new Successor<>(8, 12L, 2, 0),
              new Successor<>(9, 13L, 3, 4),
              new Successor<>("a", 14L, 1, 0),
              new Successor<>("b", 15L, 5, 0),
              new Successor<>("c", 16L, 6, 7));
    }
  }

  @Test
  void aZeroOneSearchTakesEveryFormOfAdd() {
    LongSpace space =
        (n, moves) -> {
          switch ((int) (n % 4)) {
            case 0 -> moves.add(n + 1);
            case 1 -> moves.add(0, n + 1);
            case 2 -> moves.add(0, n + 1, 0);
            default -> moves.add(0, n + 1, 1);
          }
        };
    for (Search<Long> search : List.of(Search.ofLongs(space), Search.ofIndices(99, space))) {
      assertThat(search.costs(Costs.ZERO_OR_ONE).from(0L).costTo(8L).orElseThrow()).isEqualTo(6);
    }
  }

  @Test
  void routesThatDifferInAnythingAreNotEqual() {
    List<LongSpace> spaces =
        List.of(
            (n, moves) -> moves.add(0, 1, 1, 0),
            (n, moves) -> moves.add(1, 1, 1, 0),
            (n, moves) -> moves.add(0, 2, 1, 0),
            (n, moves) -> moves.add(0, 1, 2, 0),
            (n, moves) -> moves.add(0, 1, 1, 1),
            (n, moves) -> moves.addNamed("up", 1));
    List<Route<Long>> routes =
        spaces.stream()
            .map(space -> Search.ofLongs(space).costs(Costs.ANY).from(0L))
            .map(search -> search.routeToAny(n -> n > 0).orElseThrow())
            .toList();
    routes.forEach(route -> assertThat(routes).containsOnlyOnce(route));
    assertThat(routes.subList(0, 3).stream().map(Route::hashCode)).doesNotHaveDuplicates();
    assertThat(routes.get(3)).hasToString("cost 2: [0, 1]");
    assertThat(routes.get(1).moves(Step.values())).containsExactly(Step.RIGHT);
    assertThatIllegalArgumentException().isThrownBy(() -> routes.get(1).moves(new Step[1]));
  }
}
