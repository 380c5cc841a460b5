package breadth.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Every question, and all the work after it, counts its memory and can be stopped. */
class BudgetTest {
  private static final Limits NONE = Limits.defaults();

  private static final LongSpace LINE =
      (n, moves) -> {
        moves.add(0, Math.max(0, n - 1), 1);
        moves.add(1, Math.min(9999, n + 1), 1);
      };
  private static final Search<Long> SEARCH = Search.ofLongs(LINE).from(0L);

  private static long bytesNeeded(Outcome<?> outcome) {
    return ((Outcome.Stopped<?>) outcome).bytesNeeded();
  }

  @Test
  void aLimitMayBeZeroButNotNegative() {
    List<Function<Long, Limits>> setters =
        List.of(
            NONE::maxCost, NONE::maxStates, NONE::maxBytes, n -> NONE.maxTime(Duration.ofNanos(n)));
    for (Function<Long, Limits> setter : setters) {
      assertThat(setter.apply(0L)).isNotNull();
      assertThatIllegalArgumentException().isThrownBy(() -> setter.apply(-1L));
    }
    assertThat(SEARCH.limits(NONE.maxTime(Duration.ofDays(1L << 40))).costTo(3L).answer())
        .contains(3L);
  }

  @Test
  void theCallersOwnWorkIsHeldToTheLimits() {
    Limits limits = NONE.maxBytes(100).less(30).maxTime(Duration.ofDays(1)).startingNow();
    limits.check(70);
    assertThatThrownBy(() -> limits.check(71))
        .isInstanceOfSatisfying(
            StoppedException.class, e -> assertThat(e.limit()).isEqualTo(Limit.MEMORY));
    assertThatThrownBy(() -> limits.cancelWhen(() -> true).check(0))
        .hasMessageContainingAll("(cancelled)", "only what costs less");
  }

  @Test
  void aTableOfIndicesIsMeasuredBeforeItIsMade() {
    Function<Long, Search<Long>> indices =
        size -> Search.ofIndices(size, LINE).from(0L).limits(NONE.maxBytes(9));
    assertThat(bytesNeeded(indices.apply(1L << 22).costTo(1L))).isEqualTo(1 << 22);
    assertThat(bytesNeeded(indices.apply(1L << 23).costTo(1L))).isEqualTo(1 << 20);
    assertThat(bytesNeeded(indices.apply(800L).census())).isEqualTo(200);
    assertThat(bytesNeeded(indices.apply(800L).farthest())).isEqualTo(300);
    assertThat(bytesNeeded(indices.apply(1L << 35).reversibleCensus())).isEqualTo(1L << 33);
    Search<Long> tooMany = indices.apply((1L << 35) + 1);
    assertThatIllegalArgumentException().isThrownBy(tooMany::census).withMessageContaining("2^35");
    assertThatIllegalArgumentException().isThrownBy(tooMany::distances);
  }

  @Test
  void growingTablesAreMeasuredEvery4096States() {
    Search<Long> line = Search.ofIndices(10_000, LINE).from(0L).limits(NONE.maxBytes(10_000));
    // The marks, 12 bytes for each state, and 12 for each finished layer.
    long plain = 10_000 + 12 * 4096 + 12 * 4095;
    assertThat(line.distances()).isEqualTo(new Outcome.Stopped<>(Limit.MEMORY, 4095, plain));
    assertThat(bytesNeeded(line.costs(Costs.ZERO_OR_ONE).distances()) - plain).isBetween(1L, 999L);
    assertThat(bytesNeeded(line.costs(Costs.ANY).distances()) - plain - 4 * 4096)
        .isBetween(1L, 999L);
    assertThat(bytesNeeded(line.meet(line.from(9999L)))).isEqualTo(plain + 10_000);
    Search<BigInteger> objects = Search.ofObjects((n, moves) -> moves.add(n.add(BigInteger.ONE)));
    assertThat(bytesNeeded(objects.from(BigInteger.ZERO).limits(NONE.maxBytes(9)).distances()))
        .isBetween(52L * 4096, 53L * 4096);
  }

  @Test
  void theMovesTurnedRoundCountAsMemory() {
    long tables = 10_000 + 24 * 10_000;
    Search<Long> line = Search.ofIndices(10_000, LINE).from(0L).costs(Costs.ZERO_OR_ONE);
    Distances<Long> all = line.limits(NONE.maxBytes(tables)).distances().orElseThrow();
    assertThatThrownBy(() -> all.toGoals(n -> n == 0))
        .isInstanceOfSatisfying(
            StoppedException.class,
            e -> assertThat(e.bytesNeeded - tables - 4 * 10_000 - 16 * 2288).isBetween(0L, 999L));
  }

  @Test
  void everyQuestionCanBeCancelled() {
    Limits cancelled = NONE.cancelWhen(() -> true);
    for (Search<Long> search : List.of(SEARCH, Search.ofIndices(10_000, LINE).from(0L))) {
      Search<Long> it = search.limits(cancelled);
      assertThat(
              List.of(
                  it.census(),
                  it.reversibleCensus(),
                  it.farthest(),
                  it.distances(),
                  it.routeTo(9L),
                  it.bestRoutesToAny(n -> n == 9),
                  it.meet(it.from(9L))))
          .allSatisfy(
              outcome -> assertThatThrownBy(outcome::answer).hasMessageContaining("(cancelled)"));
    }
    Search<Long> endlessStarts = SEARCH.fromAll(() -> LongStream.generate(() -> 0).iterator());
    for (Costs costs : Costs.values()) {
      assertThat(endlessStarts.costs(costs).limits(cancelled).costTo(1L))
          .isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, 0));
    }
  }

  @Test
  void everyCensusStopsAtItsLimits() {
    for (Search<Long> search : List.of(SEARCH, Search.ofIndices(10_000, LINE).from(0L))) {
      assertThat(search.limits(NONE.maxStates(5)).reversibleCensus())
          .isEqualTo(new Outcome.Stopped<>(Limit.STATES, 5));
      assertThatThrownBy(search.limits(NONE.maxCost(5)).reversibleCensus()::answer)
          .hasMessageContainingAll("at depth 6", "Limits.maxCost");
    }
  }

  @Test
  void laterWorkStopsForTheThreadThatAsksForIt() {
    Search<Long> search = Search.ofIndices(9, (n, moves) -> moves.add((n + 1) % 9)).from(0L);
    List<Consumer<BestRoutes<Long>>> questions =
        List.of(BestRoutes::first, BestRoutes::count, BestRoutes::states);
    for (Consumer<BestRoutes<Long>> question : questions) {
      BestRoutes<Long> best =
          CompletableFuture.supplyAsync(() -> search.bestRoutesToAny(n -> n == 5))
              .join()
              .orElseThrow();
      assertStopsWhenInterrupted(() -> question.accept(best));
    }
    Distances<Long> all = CompletableFuture.supplyAsync(search::distances).join().orElseThrow();
    assertStopsWhenInterrupted(() -> all.toGoals(n -> false));
    Frontier<Long> frontier = CompletableFuture.supplyAsync(search::frontier).join();
    assertStopsWhenInterrupted(frontier::advance);
    assertThatIllegalStateException()
        .isThrownBy(frontier::advance)
        .withMessageContaining("stopped");
    assertThatIllegalStateException().isThrownBy(frontier::layer).withMessageContaining("stopped");
  }

  private static void assertStopsWhenInterrupted(Runnable work) {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(work::run).isInstanceOf(StoppedException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void aFullHeapInLaterWorkIsAStop() {
    AtomicBoolean full = new AtomicBoolean();
    Search<Long> search =
        Search.ofLongs(
                (n, moves) -> {
                  if (full.get()) {
                    throw new OutOfMemoryError();
                  }
                  moves.add((n + 1) % 9);
                })
            .from(0L);
    Distances<Long> all = search.distances().orElseThrow();
    BestRoutes<Long> best = search.bestRoutesToAny(n -> n == 5).orElseThrow();
    Frontier<Long> frontier = search.frontier();
    frontier.advance();
    full.set(true);
    for (Runnable work :
        List.<Runnable>of(
            () -> all.toGoals(n -> false),
            best::count,
            frontier::advance,
            search.census()::answer)) {
      assertThatThrownBy(work::run).hasMessageContaining("(memory)");
    }
  }
}
