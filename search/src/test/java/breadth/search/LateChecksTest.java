package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The checks that come before an answer find what they should, and refuse no sound space. */
class LateChecksTest {
  @Test
  void aCostInPlaceOfAStateIsFoundOnThreadsToo() {
    LongSpace slip =
        (n, moves) -> {
          if (n > 1) {
            moves.add((int) n + 1, 1L);
          }
        };
    Search<Long> search =
        Search.ofLongs(slip)
            .costs(Costs.ZERO_OR_ONE)
            .fromAll(LongStream.range(2, 5000).boxed().toList());
    assertThatIllegalArgumentException()
        .isThrownBy(search.threads(2)::census)
        .withMessageContaining("no move stated a cost");
  }

  @Test
  void aChangedStateIsNamedEvenInAnInfiniteSpace() {
    Space<List<Integer>> changesItsOwn =
        (list, moves) -> {
          list.set(0, list.get(0) + 1);
          moves.add(new ArrayList<>(List.of(-list.get(0))));
        };
    Space<List<Integer>> changesTheNext =
        (list, moves) -> {
          List<Integer> next = new ArrayList<>(List.of(list.get(0) + 1));
          moves.add(next);
          next.set(0, next.get(0) + 1);
        };
    for (Space<List<Integer>> space : List.of(changesItsOwn, changesTheNext)) {
      Frontier<List<Integer>> frontier =
          Search.ofObjects(space).from(new ArrayList<>(List.of(0))).frontier();
      frontier.advance();
      assertThatIllegalArgumentException()
          .isThrownBy(frontier::advance)
          .withMessageContaining("make a copy");
    }
  }

  @Test
  void onlyTheFirstStatesAreListedTwiceMore() {
    AtomicInteger calls = new AtomicInteger();
    Search<List<Integer>> search =
        Search.ofObjects(
            (list, moves) -> {
              calls.incrementAndGet();
              moves.add(List.of(list.get(0) + 1));
            });
    assertThat(search.from(List.of(0)).costTo(List.of(100)).orElseThrow()).isEqualTo(100);
    assertThat(calls).hasValue(100 + 2 * 4);
  }

  @Test
  void aSpaceThatLosesAMoveGivesNoRoute() {
    AtomicBoolean broken = new AtomicBoolean();
    LongSpace space =
        (n, moves) -> {
          if (!broken.get()) {
            moves.add(1 - n);
          }
        };
    Distances<Long> all = Search.ofLongs(space).from(0L).distances().orElseThrow();
    broken.set(true);
    assertThatIllegalStateException()
        .isThrownBy(() -> all.routeTo(1L))
        .withMessageContaining("no move from 0 to 1");
  }

  @Test
  void aBackwardSpaceThatBlocksAStateIsRefused() {
    LongSpace line =
        (n, moves) -> {
          moves.add(Math.max(0, n - 1));
          moves.add(Math.min(4, n + 1));
        };
    Search<Long> backward = Search.ofIndices(new byte[] {0, 0, 1, 0, 0}, line).from(4L);
    assertThatIllegalStateException()
        .isThrownBy(() -> Search.ofIndices(5, line).fromAll(List.of(0L, 1L)).meet(backward))
        .withMessageContaining("from 2 to 3");
  }

  @Test
  void aCancelledCensusKnowsHowFarItGot() {
    AtomicBoolean cancelled = new AtomicBoolean();
    Search<Long> search =
        Search.ofIndices(99, (n, moves) -> moves.add(n + 1))
            .from(0L)
            .onLayer(layer -> cancelled.set(layer.cost() == 5))
            .limits(Limits.defaults().maxTime(Duration.ofMinutes(9)).cancelWhen(cancelled::get));
    assertThat(search.census()).isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, 6));
  }
}
