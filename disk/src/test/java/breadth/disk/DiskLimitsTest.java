package breadth.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.search.Costs;
import breadth.search.Layer;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.LongSpace;
import breadth.search.Outcome;
import breadth.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Limits, and mistakes in the rules. */
class DiskLimitsTest {
  private static final Search<Long> LINE = Search.ofLongs((n, moves) -> moves.add(n + 1)).from(0L);

  @TempDir Path folder;

  @Test
  void withinEndsACensusAndStopsARoute() {
    List<Layer> heard = new ArrayList<>();
    onDisk(LINE.within(9)).census();
    assertThat(onDisk(LINE.within(3).onLayer(heard::add)).census())
        .isEqualTo(LINE.within(3).census())
        .isEqualTo(new Outcome.Found<>(heard));
    assertThat(onDisk(LINE.within(3)).farthest()).isEqualTo(LINE.within(3).farthest());
    assertThat(onDisk(LINE.within(3)).routeTo(3L)).isEqualTo(LINE.routeTo(3L));
    assertThat(onDisk(LINE.within(3)).routeTo(4L)).isEqualTo(new Outcome.Stopped<>(Limit.COST, 4));
  }

  @Test
  void everyLimitStopsAnEndlessSearch() {
    Limits none = Limits.defaults();
    assertThat(limitOf(onDisk(LINE.limits(none.maxCost(5))))).isEqualTo(Limit.COST);
    assertThat(limitOf(onDisk(LINE.limits(none.maxStates(9))))).isEqualTo(Limit.STATES);
    assertThat(limitOf(onDisk(LINE.limits(none.cancelWhen(() -> true)))))
        .isEqualTo(Limit.CANCELLED);
    assertThat(limitOf(onDisk(LINE.limits(none.maxTime(Duration.ofMillis(20))))))
        .isEqualTo(Limit.TIME);
    assertThat(limitOf(onDisk(LINE).maxDiskBytes(0))).isEqualTo(Limit.DISK);
  }

  @Test
  void anInterruptStopsItAndFreesTheFolder() {
    Thread caller = Thread.currentThread();
    assertThat(limitOf(onDisk(LINE.onLayer(layer -> caller.interrupt()))))
        .isEqualTo(Limit.CANCELLED);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(onDisk(LINE).routeTo(3L)).isEqualTo(LINE.routeTo(3L));
  }

  @Test
  void itKeepsWithinItsDiskAndGoesOnWithMore() throws IOException {
    AtomicLong most = new AtomicLong();
    // On one thread, no file changes while the folder is measured.
    Search<Long> search = Search.ofLongs(Spaces.scatter(300_007)).from(0L);
    Limits watching =
        Limits.defaults().cancelWhen(() -> most.accumulateAndGet(bytes(), Math::max) < 0);
    ExternalSearch<Long> disk = onDisk(search.limits(watching));
    assertThat(limitOf(disk.maxDiskBytes(200_000))).isEqualTo(Limit.DISK);
    assertThat(most.get()).isBetween(20_000L, 200_000L);
    assertThat(Spaces.files(folder, ".moves")).isEmpty();
    assertThat(disk.maxDiskBytes(2_000_000).census()).isEqualTo(search.census());
  }

  @Test
  void aOneWayMoveNearTheStartIsNamed() {
    Search<Long> ring = Spaces.indices(5, (n, moves) -> moves.add((n + 1) % 5));
    assertThatThrownBy(onDisk(ring).keepingLastLayers()::census)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("the move from 0 to 1 has no reverse");
  }

  @Test
  void oneOneWayMoveAmongMillionsIsFoundAgainAndAgain() {
    // It leads only one layer back, so that the count ends, and only the checksum can see it.
    ExternalSearch<Long> disk = onDisk(cubeWith(0x3FFF, 0x1FFF0)).keepingLastLayers();
    for (int asked = 0; asked < 2; asked++) {
      assertThatThrownBy(disk::census).hasMessageContaining("has no reverse");
    }
  }

  @Test
  void aCountThatIsCutOffFindsOneToo() {
    assertThatThrownBy(onDisk(cubeWith(0x3FF, 0).within(11)).keepingLastLayers()::census)
        .hasMessageContaining("the move from 1023 to 0 has no reverse");
  }

  @Test
  void aCountThatIsCutOffDoesNotTrustLayersThatWereOnlySampled() {
    Search<Long> search = cubeWith(0x3FF0, 0);
    assertThat(limitOf(onDisk(search.limits(Limits.defaults().maxCost(14))).keepingLastLayers()))
        .isEqualTo(Limit.COST);
    assertThatThrownBy(onDisk(search.within(14)).keepingLastLayers()::census)
        .hasMessageContaining("begun with no last depth");
    assertThat(onDisk(search.within(6)).keepingLastLayers().census())
        .isEqualTo(search.within(6).census());
  }

  @Test
  void aCancelIsSeenWithinAFewDozenStates() {
    AtomicLong expanded = new AtomicLong();
    Search<Long> search =
        Search.ofLongs((n, moves) -> expanded.incrementAndGet())
            .fromAll(LongStream.range(0, 5000).boxed().toList())
            .limits(Limits.defaults().cancelWhen(() -> expanded.get() > 500));
    assertThat(limitOf(onDisk(search))).isEqualTo(Limit.CANCELLED);
    assertThat(expanded.get()).isLessThan(600);
  }

  private static Search<Long> cubeWith(long from, long to) {
    LongSpace cube = Spaces.cube(18);
    return Spaces.indices(
        1 << 18,
        (n, moves) -> {
          cube.moves(n, moves);
          if (n == from) {
            moves.add(to);
          }
        });
  }

  @Test
  void whatCannotBeSearchedOnDiskIsRefusedWithItsCause() {
    assertThatThrownBy(onDisk(Search.<String>ofObjects((s, moves) -> {}).from(""))::census)
        .hasMessageContaining("Search.ofLongs");
    assertThatThrownBy(onDisk(LINE.costs(Costs.ANY))::census).hasMessageContaining("all cost 1");
    assertThatThrownBy(() -> onDisk(LINE).keepingLastLayers().routeTo(1L))
        .hasMessageContaining("a route needs every layer");
    assertThatThrownBy(onDisk(Spaces.indices(3, (n, moves) -> moves.add(n + 1)))::census)
        .hasMessageContaining("the state 3 is out of range");
  }

  private <S> ExternalSearch<S> onDisk(Search<S> search) {
    return ExternalSearch.onDisk(search, folder);
  }

  private long bytes() {
    try {
      return Spaces.bytes(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Limit limitOf(ExternalSearch<?> search) {
    return ((Outcome.Stopped<?>) search.census()).limit();
  }
}
