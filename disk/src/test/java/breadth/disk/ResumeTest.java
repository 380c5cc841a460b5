package breadth.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.disk.engine.LocalEngine;
import breadth.disk.folder.LocalStorage;
import breadth.disk.folder.Storage;
import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a search ends, the next goes on from its last finished layer. */
class ResumeTest {
  private static final Search<Long> LARGE = Spaces.indices(1 << 22, Spaces.cube(22)).parallel();

  @TempDir Path folder;

  /** The process that is killed. It waits at the end, so that it always holds the folder. */
  public static void main(String[] args) {
    ExternalSearch.onDisk(
            LARGE.onLayer(
                layer -> {
                  System.out.println(layer.cost());
                  while (layer.size() == 1 && layer.cost() > 0) {
                    LockSupport.park();
                  }
                }),
            Path.of(args[0]))
        .keepingLastLayers()
        .withUnchangedRules()
        .census();
  }

  @Test
  void itSurvivesKillsAndLocksOutOtherProcesses() throws Exception {
    ExternalSearch<Long> disk =
        ExternalSearch.onDisk(LARGE, folder).keepingLastLayers().withUnchangedRules();
    Random random = new Random(1);
    for (int depth = 2; depth < 16; depth += 3) {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      String classes = System.getProperty("java.class.path");
      Process process =
          new ProcessBuilder(java, "-cp", classes, getClass().getName(), folder.toString())
              .redirectError(Redirect.INHERIT)
              .start();
      try (BufferedReader out = process.inputReader(UTF_8)) {
        assertThat(out.lines().anyMatch(String.valueOf(depth)::equals)).isTrue();
        assertThatThrownBy(disk::census).hasMessageContaining("another search is using");
        Thread.sleep(random.nextInt(100));
      } finally {
        process.destroyForcibly().waitFor();
      }
      assertThat(Spaces.files(folder, ".layer")).hasSizeGreaterThan(depth);
    }
    assertThat(disk.census()).isEqualTo(LARGE.census());
    assertThat(Spaces.files(folder, ".moves")).isEmpty();
  }

  /** From the nth call on the storage fails, as if the disk were full or the process dead. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itSurvivesAFailureAtEveryCall(boolean takesEffect) {
    Search<Long> search = Spaces.indices(13, Spaces.scatter(13));
    for (int calls = 1, left = -1; left < 0; calls++) {
      Path work = folder.resolve("" + calls);
      LocalStorage storage = new LocalStorage(work);
      AtomicInteger allowed = new AtomicInteger(calls);
      try {
        ExternalSearch.on(
                search,
                failing(storage, allowed, takesEffect),
                (packed, budget) -> new LocalEngine(storage, packed, budget))
            .census();
      } catch (UncheckedIOException e) {
        assertThat(e).hasMessageContaining("No space left");
      }
      left = allowed.get();
      assertThat(ExternalSearch.onDisk(search, work).census()).isEqualTo(search.census());
    }
  }

  private static Storage failing(Storage storage, AtomicInteger allowed, boolean takesEffect) {
    return (Storage)
        Proxy.newProxyInstance(
            Storage.class.getClassLoader(),
            new Class<?>[] {Storage.class},
            (proxy, method, args) -> {
              int left = method.getName().equals("toString") ? 0 : allowed.decrementAndGet();
              // With an effect, only the one call fails, so the search gets to clean up after it.
              if (left >= 0 || (takesEffect && left < -1)) {
                return method.invoke(storage, args);
              }
              if (takesEffect && method.invoke(storage, args) instanceof AutoCloseable stream) {
                stream.close();
              }
              throw new IOException("No space left on device");
            });
  }

  @Test
  void finishedLayersAreNotSearchedAgain() {
    AtomicLong expanded = new AtomicLong();
    RuntimeException fault = new RuntimeException("the user's own");
    LongSpace cube = Spaces.cube(22);
    LongSpace failing =
        (n, moves) -> {
          if (Long.bitCount(n) == 14 && expanded.incrementAndGet() == 100_000) {
            throw fault;
          }
          cube.moves(n, moves);
        };
    assertThatThrownBy(
            ExternalSearch.onDisk(Spaces.indices(1 << 22, failing).parallel(), folder)::census)
        .isSameAs(fault);
    expanded.set(0);
    LongSpace counting =
        (n, moves) -> {
          expanded.addAndGet(Long.bitCount(n) == 13 ? 1 : 0);
          cube.moves(n, moves);
        };
    assertThat(
            ExternalSearch.onDisk(Spaces.indices(1 << 22, counting), folder)
                .withUnchangedRules()
                .census())
        .isEqualTo(LARGE.census());
    // Of the 497,420 states at depth 13, only the sample that tells one set of rules from another.
    assertThat(expanded.get()).isBetween(1L, 10_000L);
  }
}
