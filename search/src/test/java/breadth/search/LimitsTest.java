package breadth.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A search that gives up says so, and never says "unreachable". */
class LimitsTest {
  /** An endless binary tree: layer d holds the numbers from 2^d. */
  private static final LongSpace TREE =
      (n, moves) -> {
        moves.add(2 * n);
        moves.add(2 * n + 1);
      };

  private static final Search<Long> ENDLESS = Search.ofLongs(TREE).from(1L);

  @ParameterizedTest
  @EnumSource
  void costLimitIsInclusive(Costs costs) {
    Search<Long> search = ENDLESS.costs(costs).limits(Limits.defaults().maxCost(5));
    assertThat(search.costTo(63L)).isEqualTo(new Outcome.Found<>(5L));
    assertThat(search.costTo(64L)).isEqualTo(new Outcome.Stopped<>(Limit.COST, 6));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void stateLimitIsExact(int threads) {
    Search<Long> search = ENDLESS.threads(threads).limits(Limits.defaults().maxStates(100_000));
    assertThat(search.costTo(100_000L)).isEqualTo(new Outcome.Found<>(16L));
    assertThat(search.costTo(100_001L)).isEqualTo(new Outcome.Stopped<>(Limit.STATES, 16));
  }

  @ParameterizedTest
  @EnumSource
  void memoryTimeAndCancellingStopEveryVariant(Costs costs) {
    Search<Long> search = ENDLESS.costs(costs);
    AtomicLong asked = new AtomicLong();
    assertStops(search.limits(Limits.defaults().maxBytes(1 << 20)).routeTo(0L), Limit.MEMORY);
    assertStops(
        search.limits(Limits.defaults().maxTime(Duration.ofMillis(10))).distances(), Limit.TIME);
    assertStops(
        search.limits(Limits.defaults().cancelWhen(() -> asked.incrementAndGet() > 50)).census(),
        Limit.CANCELLED);
  }

  @Test
  void aTableThatIsTooLargeIsNeverMade() {
    Search<Long> search =
        Search.ofIndices(1L << 35, TREE).from(1L).limits(Limits.defaults().maxBytes(1 << 20));
    assertStops(search.routeTo(5L), Limit.MEMORY);
    assertStops(search.census(), Limit.MEMORY);
  }

  @Test
  void aBidirectionalBoundCountsBothSides() {
    Search<Long> line =
        Search.ofLongs(
                (n, moves) -> {
                  moves.add(n + 1);
                  moves.add(n - 1);
                })
            .limits(Limits.defaults().maxCost(9));
    assertThat(line.from(0L).meet(line.from(9L)).orElseThrow().cost()).isEqualTo(9);
    assertThat(line.from(0L).meetUnchecked(line.from(9L)).orElseThrow().cost()).isEqualTo(9);
    assertThat(line.from(0L).meetUnchecked(line.from(10L)))
        .isEqualTo(new Outcome.Stopped<>(Limit.COST, 10));
    assertThat(line.from(0L).meet(line.from(10L))).isEqualTo(new Outcome.Stopped<>(Limit.COST, 10));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void interruptionStopsTheSearchAndStaysSet(int threads) {
    Thread caller = Thread.currentThread();
    LongSpace interrupting =
        (n, moves) -> {
          if (n == 60_000) {
            caller.interrupt();
          }
          TREE.moves(n, moves);
        };
    Outcome<Long> outcome = Search.ofLongs(interrupting).from(1L).threads(threads).costTo(0L);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome).isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, 16));
    assertNoThreadIsLeft();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void theUsersExceptionArrivesAsItIs(int threads) {
    RuntimeException mine = new IllegalStateException("mine");
    LongSpace failing =
        (n, moves) -> {
          if (n == 200_000) {
            throw mine;
          }
          TREE.moves(n, moves);
        };
    assertThatThrownBy(() -> Search.ofLongs(failing).from(1L).threads(threads).costTo(0L))
        .isSameAs(mine);
    assertThatThrownBy(() -> Search.ofIndices(1 << 20, failing).from(1L).threads(threads).census())
        .isSameAs(mine);
    assertNoThreadIsLeft();
  }

  @Test
  void stoppedIsNeverTakenForNone() {
    Search<Long> search = ENDLESS.limits(Limits.defaults().maxCost(1));
    assertThatThrownBy(() -> search.routeTo(0L).answer()).isInstanceOf(StoppedException.class);
    assertThatThrownBy(() -> search.traverse().forEach(state -> {}))
        .isInstanceOfSatisfying(
            StoppedException.class, e -> assertThat(e.lowerBound()).isEqualTo(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
  @Tag("slow")
  void aFullHeapIsAStopUnderTheDefaults(String collector) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes =
        System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
    Process child =
        new ProcessBuilder(java, "-Xmx24m", collector, "-cp", classes, FillsTheHeap.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
        .hasSize(6)
        .containsOnly("MEMORY");
  }

  static final class FillsTheHeap {
    public static void main(String[] args) {
      Search<String> words =
          Search.<String>ofObjects(
                  (word, moves) -> {
                    moves.add(word + "a".repeat(50));
                    moves.add(word + "b");
                    moves.add(
                        word.substring(
                            0, Math.max(0, word.length() - (word.endsWith("a") ? 50 : 1))));
                  })
              .from("");
      for (Outcome<?> outcome :
          List.of(
              ENDLESS.routeTo(0L),
              ENDLESS.threads(2).distances(),
              ENDLESS.costs(Costs.ANY).routeTo(0L),
              words.routeTo("c"),
              words.reversibleCensus(),
              Search.ofIndices(1L << 32, TREE).from(1L).census())) {
        System.out.println(((Outcome.Stopped<?>) outcome).limit());
      }
    }
  }

  private static void assertStops(Outcome<?> outcome, Limit limit) {
    assertThat(outcome)
        .isInstanceOfSatisfying(
            Outcome.Stopped.class, stopped -> assertThat(stopped.limit()).isEqualTo(limit));
  }

  private static void assertNoThreadIsLeft() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("breadth"));
  }
}
