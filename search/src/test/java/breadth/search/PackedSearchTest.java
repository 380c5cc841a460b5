package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What an engine outside this module, such as the one on disk, is given. */
class PackedSearchTest {
  private static final LongSpace STEPS =
      (n, moves) -> {
        moves.add((n + 1) % 4);
        moves.add((n + 2) % 4);
      };
  private static final Search<Long> RING = Search.ofLongs(STEPS).from(0L);

  private static <S> Outcome<String> ask(
      Search<S> search, boolean seeksGoal, Consumer<PackedSearch<S>> engine) {
    return PackedSearch.ask(
        search,
        seeksGoal,
        packed -> {
          engine.accept(packed);
          return new Outcome.Found<>("done");
        });
  }

  private static <S> PackedSearch<S> packed(Search<S> search) {
    return PackedSearch.ask(search, false, Outcome.Found::new).orElseThrow();
  }

  @Test
  void indicesLeaveOutWhatIsBlocked() {
    PackedSearch<Long> search =
        packed(Search.ofIndices(new byte[] {0, 1, 0, 0}, STEPS).fromAll(List.of(3L, 1L, 0L)));
    assertThat(search.starts()).containsExactly(3, 0);
    assertThat(search.space().size()).hasValue(4);
    assertThat(search.space().words()).isOne();
    assertThat(search.space().unpack(new long[] {9, 2}, 1)).isEqualTo(2);
    SuccessorBuffer buffer = search.space().newBuffer();
    assertThat(buffer.expand(new long[] {0, 2}, 0, 2)).isEqualTo(3);
    assertThat(buffer.array()).startsWith(2, 3, 0);
    assertThat(buffer.parents()).startsWith(0, 1, 1);
    assertThat(search.routeThrough(List.of(0L, 2L, 3L)).moves()).containsExactly(1, 0);
    assertThat(packed(RING).space().size()).isEmpty();
    assertThat(packed(RING).space().newBuffer().expand(new long[] {-9}, 0, 1)).isEqualTo(2);
  }

  @Test
  void keysLieEndToEnd() {
    Search<long[]> keys = Search.ofKeys(2, (key, moves) -> moves.add(new long[] {key[1], key[0]}));
    PackedSearch<long[]> search =
        packed(keys.fromAll(List.of(new long[] {1, 2}, new long[] {3, 4})));
    PackedSpace<long[]> space = search.space();
    assertThat(space.words()).isEqualTo(2);
    assertThat(space.size()).isEmpty();
    assertThat(space.unpack(search.starts(), 2)).containsExactly(3, 4);
    SuccessorBuffer buffer = space.newBuffer();
    int size = buffer.expand(search.starts(), 0, 4);
    assertThat(Arrays.copyOf(buffer.array(), size)).containsExactly(2, 1, 4, 3);
    assertThat(buffer.parents()).startsWith(0, 0, 2, 2);
    assertThatIllegalArgumentException().isThrownBy(() -> space.pack(new long[3]));
  }

  @Test
  void objectsAndCostsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> packed(Search.ofObjects((state, moves) -> {})))
        .withMessageContaining("Search.ofLongs");
    assertThatIllegalStateException().isThrownBy(() -> packed(RING.costs(Costs.ANY)));
  }

  @Test
  void theSettingsAndLimitsHold() {
    List<Layer> heard = new ArrayList<>();
    Limits limits = Limits.defaults().maxBytes(99).maxStates(5);
    Search<Long> search = RING.within(3).threads(2).limits(limits).onLayer(heard::add);
    PackedSearch<Long> packed = packed(search);
    assertThat(new long[] {packed.within(), packed.threads(), packed.maxBytes()})
        .containsExactly(3, 2, 99);
    assertThat(ask(search, false, it -> it.beginLayer(4))).isEqualTo(new Outcome.Found<>("done"));
    assertThat(ask(search, true, it -> it.beginLayer(4)))
        .isEqualTo(new Outcome.Stopped<>(Limit.COST, 4));
    ask(search, true, it -> assertThat(it.within()).isEqualTo(Long.MAX_VALUE));
    packed.endLayer(new Layer(1, 2, 5));
    assertThatThrownBy(() -> packed.endLayer(new Layer(2, 1, 6))).hasMessageContaining("(states)");
    assertThat(heard).containsExactly(new Layer(1, 2, 5));
    assertThat(packed.stop(Limit.DISK)).hasMessageContaining("maxDiskBytes");
    assertThat(ask(RING.limits(limits.cancelWhen(() -> true)), false, PackedSearch::checkClock))
        .isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, 0));
  }

  @Test
  void aJobRunsOnEachThread() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    packed(RING).inParallel(3, () -> threads.add(Thread.currentThread()));
    assertThat(threads).hasSize(3).filteredOn(Thread::isAlive).containsOnly(Thread.currentThread());
  }
}
