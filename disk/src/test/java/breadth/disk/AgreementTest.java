package breadth.disk;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Farthest;
import breadth.search.Limits;
import breadth.search.LongSpace;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds searches on disk to the same searches in memory. */
class AgreementTest {
  private static final long[] EXTREMES = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE, 1L << 56};

  @TempDir Path folders;
  private int made;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void randomGraphsAgreeAsIndicesLongsAndKeys(boolean reversible) {
    Random random = new Random(1);
    for (int round = 0; round < 12; round++) {
      List<List<Integer>> graph = graph(1 + random.nextInt(200), reversible, random);
      byte[] blocked = new byte[graph.size()];
      blocked[random.nextInt(blocked.length)] = 1;
      LongSpace numbered = (n, moves) -> graph.get((int) n).forEach(moves::add);
      agree(Search.ofIndices(blocked, numbered), n -> (long) n, graph.size(), reversible, random);

      long[] names = random.longs(graph.size()).toArray();
      System.arraycopy(EXTREMES, 0, names, 0, Math.min(names.length, EXTREMES.length));
      Map<Long, Integer> numbers = new HashMap<>();
      IntStream.range(0, names.length).forEach(n -> numbers.put(names[n], n));
      LongSpace named = (n, moves) -> graph.get(numbers.get(n)).forEach(k -> moves.add(names[k]));
      agree(Search.ofLongs(named), n -> names[n], names.length, reversible, random);

      IntFunction<long[]> key = n -> new long[] {n % 3 - 1, 7, names[n]};
      agree(
          Search.ofKeys(
              3, (k, moves) -> graph.get(numbers.get(k[2])).forEach(n -> moves.add(key.apply(n)))),
          key,
          names.length,
          reversible,
          random);
    }
  }

  /** Such a space is read only two layers back, until a move that cannot be undone. */
  @ParameterizedTest
  @CsvSource({"133, 1", "133, 100"})
  void aLongCorridorMayHaveOneMoveFarBack(long from, long to) {
    LongSpace corridor =
        (n, moves) -> {
          moves.add(Math.max(0, n - 1));
          moves.add(Math.min(136, n + 1));
          if (n == from) {
            moves.add(to);
          }
        };
    Search<Long> search = Search.ofLongs(corridor).from(0L);
    for (int run = 0; run < 2; run++) {
      assertThat(ExternalSearch.onDisk(search.within(400), folders).census())
          .isEqualTo(search.census());
    }
  }

  /** With loops, dead ends, and moves that are listed more often than their reverses. */
  private static List<List<Integer>> graph(int size, boolean reversible, Random random) {
    List<List<Integer>> graph = new ArrayList<>();
    IntStream.range(0, size).forEach(n -> graph.add(new ArrayList<>()));
    for (int edges = size + random.nextInt(2 * size); edges > 0; edges--) {
      int from = random.nextInt(size);
      int to = random.nextInt(size);
      graph.get(from).addAll(random.nextInt(5) == 0 ? List.of(to, to) : List.of(to));
      if (reversible) {
        graph.get(to).add(from);
      }
    }
    return graph;
  }

  private <S> void agree(
      Search<S> rules, IntFunction<S> state, int size, boolean reversible, Random random) {
    Search<S> search =
        rules.fromAll(random.ints(random.nextInt(4), 0, size).mapToObj(state).toList());
    ExternalSearch<S> disk = onDisk(search.threads(1 + random.nextInt(3)));
    if (reversible) {
      disk = disk.keepingLastLayers();
    } else {
      S goal = state.apply(random.nextInt(size));
      Outcome<Route<S>> route = disk.routeTo(goal);
      assertThat(route.map(Route::cost)).isEqualTo(search.costTo(goal));
      route.answer().ifPresent(found -> assertThat(found.last()).isEqualTo(goal));
    }
    assertThat(disk.census()).isEqualTo(search.census());
    assertSame(disk.farthest().orElseThrow(), search.farthest().orElseThrow());
  }

  /** So little memory means many runs, merged in several passes. */
  @ParameterizedTest
  @CsvSource({"indices,1,200000", "indices,3,99000000", "longs,1,200000", "longs,3,99000000"})
  void largeSpacesAgreeWithAnyThreadsAndMemory(String kind, int threads, long bytes) {
    int size = 700_001;
    LongSpace rules = Spaces.scatter(size);
    Search<Long> search =
        kind.equals("longs") ? Search.ofLongs(rules).from(0L) : Spaces.indices(size, rules);
    ExternalSearch<Long> disk =
        onDisk(search.threads(threads).limits(Limits.defaults().maxBytes(bytes)));
    assertThat(disk.census()).isEqualTo(search.census());
    Farthest<Long> farthest = disk.farthest().orElseThrow();
    assertSame(farthest, search.farthest().orElseThrow());
    assertThat(farthest.states()).isSorted();
    Route<Long> route = disk.routeToAny(farthest.states()::contains).orElseThrow();
    assertThat(route.cost()).isEqualTo(farthest.cost());
    assertThat(route.states()).startsWith(0L).endsWith(farthest.states().get(0));
  }

  @Test
  void manyWideKeysAgree() {
    int size = 200_003;
    Search<long[]> search =
        Search.ofKeys(
                2,
                (key, moves) -> {
                  long n = key[0] + 2 - 5 * key[1];
                  for (long next : new long[] {(n * 7 + 1) % size, (n * n + 3) % size}) {
                    moves.add(new long[] {next % 5 - 2, -(next / 5)});
                  }
                })
            .from(new long[] {-2, 0});
    Limits little = Limits.defaults().maxBytes(200_000);
    assertThat(onDisk(search.limits(little)).census()).isEqualTo(search.census());
  }

  /** Each state is listed three times by those above it, far apart, and once by those below. */
  @ParameterizedTest
  @ValueSource(ints = {20, 33, 70, 500})
  void longListsWithRepeatsAreStillReversible(int size) {
    LongSpace clique =
        (n, moves) -> {
          for (int round = 0; round < 3; round++) {
            for (int next = 0; next < (round == 0 ? size : n); next++) {
              moves.add(next);
            }
          }
        };
    Search<Long> search = Spaces.indices(size, clique);
    assertThat(onDisk(search).keepingLastLayers().census()).isEqualTo(search.census());
  }

  @Test
  void aDeepSearchRemembersItsFirstLayers() {
    LongSpace ring =
        (n, moves) -> {
          moves.add((n + 1) % 200);
          moves.add(n / 2);
        };
    Search<Long> search = Search.ofLongs(ring).from(0L);
    ExternalSearch.onDisk(search.within(150), folders).census();
    ExternalSearch<Long> disk = ExternalSearch.onDisk(search, folders);
    assertThat(disk.census()).isEqualTo(search.census());
    assertThat(disk.routeTo(199L)).isEqualTo(search.routeTo(199L));
  }

  @Test
  void indicesMayBeMoreThanMemoryCouldMark() {
    LongSpace doubling = (n, moves) -> moves.add(n * 2 % (1L << 50));
    Search<Long> search = Search.ofIndices(1L << 50, doubling).from(1L);
    assertThat(onDisk(search).farthest().orElseThrow())
        .isEqualTo(new Farthest<>(List.of(0L), 50, 0));
  }

  @Test
  void keepingTheLastLayersDeletesTheOthers() throws IOException {
    Search<Long> search = Spaces.indices(1 << 22, Spaces.cube(22)).parallel();
    ExternalSearch<Long> disk = ExternalSearch.onDisk(search, folders).keepingLastLayers();
    assertThat(disk.census()).isEqualTo(search.census());
    assertThat(Spaces.bytes(folders)).isLessThan(1 << 21);
    assertThat(disk.withUnchangedRules().farthest()).isEqualTo(search.farthest());
  }

  private <S> ExternalSearch<S> onDisk(Search<S> search) {
    return ExternalSearch.onDisk(search, folders.resolve("work " + made++));
  }

  private static <S> void assertSame(Farthest<S> actual, Farthest<S> expected) {
    assertThat(actual.cost()).isEqualTo(expected.cost());
    assertThat(texts(actual)).isEqualTo(texts(expected));
  }

  private static List<String> texts(Farthest<?> farthest) {
    return farthest.states().stream()
        .map(state -> Arrays.deepToString(new Object[] {state}))
        .sorted()
        .toList();
  }
}
