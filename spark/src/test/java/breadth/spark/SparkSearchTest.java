package breadth.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.disk.ExternalSearch;
import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.LongMoves;
import breadth.search.LongSpace;
import breadth.search.Outcome;
import breadth.search.Route;
import breadth.search.Search;
import breadth.search.Space;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds searches on Spark to the same searches in memory. */
class SparkSearchTest {
  private static final AtomicBoolean HAS_FAILED = new AtomicBoolean();
  private static final AtomicBoolean TASK_BEGAN = new AtomicBoolean();
  private static final AtomicBoolean TASK_ENDED = new AtomicBoolean();

  @TempDir static Path scratch;
  private static JavaSparkContext context;

  @TempDir Path folder;

  /** Many one-way moves, so that there are few layers: each is a job. */
  private record Scatter(long size) implements LongSpace, Serializable {
    @Override
    public void moves(long n, LongMoves moves) {
      for (int k = 1; k <= 12; k++) {
        moves.add((n * n + k * n + 31L * k) % size);
      }
    }
  }

  @BeforeAll
  static void start() {
    context =
        new JavaSparkContext(
            new SparkConf()
                .setAppName("test")
                // Two cores, and two tries for a task.
                .setMaster("local[2,2]")
                .set("spark.log.level", "ERROR")
                .set("spark.ui.enabled", "false")
                .set("spark.local.dir", scratch.toString())
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.hadoop.fs.remote.impl", HdfsLike.class.getName()));
  }

  @AfterAll
  static void stop() {
    context.close();
  }

  @Test
  void longsAgreeAndNoShuffleFileIsLeft() throws Exception {
    Search<Long> search = Search.ofLongs(new Scatter(200_003)).from(0L);
    ExternalSearch<Long> spark = onSpark(search.limits(Limits.defaults().maxBytes(1 << 20)));
    assertThat(spark.census()).isEqualTo(search.census());
    List<Long> deepest = spark.farthest().orElseThrow().states();
    assertThat(deepest)
        .containsExactlyInAnyOrderElementsOf(search.farthest().orElseThrow().states());
    long goal = deepest.get(0);
    Route<Long> route =
        spark.routeToAny((Predicate<Long> & Serializable) n -> n == goal).orElseThrow();
    assertThat(route.cost()).isEqualTo(search.costTo(goal).orElseThrow());
    assertThat(route).isEqualTo(ExternalSearch.onDisk(search, folder).routeTo(goal).orElseThrow());
    assertNoShuffleFile();
  }

  @Test
  void keysAgreeThoughATaskFails() {
    Space<long[]> flips =
        (Space<long[]> & Serializable)
            (key, moves) -> {
              if (key[0] == 3 && key[1] == 1 && !HAS_FAILED.getAndSet(true)) {
                throw new IllegalStateException("once");
              }
              for (int bit = 0; bit < 3; bit++) {
                moves.add(new long[] {key[0] ^ 1 << bit, key[1]});
                moves.add(new long[] {key[0], key[1] ^ 1 << bit});
              }
            };
    Search<long[]> search = Search.ofKeys(2, flips).from(new long[2]);
    assertThat(onSpark(search).keepingLastLayers().census()).isEqualTo(search.census());
    assertThat(HAS_FAILED).isTrue();
  }

  @Test
  void indicesGoOnFromAFolderBegunOnDisk() {
    Search<Long> search = Search.ofIndices(300_007, new Scatter(300_007)).from(0L);
    ExternalSearch.onDisk(search.within(3), folder).census();
    assertThat(onSpark(search).census()).isEqualTo(search.census());
  }

  @Test
  void onHadoopTheNewestSearchTakesTheFolderOver() throws IOException {
    Search<Long> search = Search.ofLongs(new Scatter(1009)).from(0L);
    String remote = "remote:" + folder.toUri().getPath();
    ExternalSearch<Long> refused = SparkSearch.of(search.from(1L), context, remote);
    Search<Long> unharmed =
        search
            .within(1)
            .onLayer(
                layer -> assertThatThrownBy(refused::census).hasMessageContaining("other starts"));
    assertThat(SparkSearch.of(unharmed, context, remote).census().orElseThrow()).hasSize(2);
    ExternalSearch<Long> newer = SparkSearch.of(search.within(3), context, remote);
    Search<Long> older =
        search.onLayer(
            layer -> {
              if (layer.cost() == 2) {
                newer.census();
              }
            });
    assertThatThrownBy(SparkSearch.of(older, context, remote)::census)
        .hasMessageContaining("taken over");
    ExternalSearch<Long> newest = SparkSearch.of(search, context, remote);
    assertThat(newest.census()).isEqualTo(search.census());
    Files.delete(
        files().stream().filter(f -> f.toString().endsWith(".states")).findAny().orElseThrow());
    assertThatThrownBy(newest::census)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("is missing");
    newest.deleteFiles();
    assertThat(files()).isEmpty();
  }

  /** The older search is held just before it renames its draft of a record, or just after. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTakeoverDuringACommitLeavesTheNewerSearchRunning(boolean olderCommits) throws Exception {
    Search<Long> search = Search.ofLongs(new Scatter(1009)).from(0L);
    String remote = "remote:" + folder.toUri().getPath();
    CompletableFuture<Void> held = new CompletableFuture<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    CompletableFuture<Void> renamed = new CompletableFuture<>();
    CompletableFuture<Void> newerEnded = new CompletableFuture<>();
    HdfsLike.aroundRename =
        (name, rename) -> {
          if (!name.endsWith("002.layer") || !held.complete(null)) {
            return rename.call();
          }
          released.join();
          try {
            return rename.call();
          } finally {
            renamed.complete(null);
            newerEnded.join();
          }
        };
    CompletableFuture<?> older =
        CompletableFuture.supplyAsync(SparkSearch.of(search, context, remote)::census);
    held.join();
    // The newer search has read the records by layer 1, and has taken the folder over by layer 2.
    Search<Long> newer =
        search.onLayer(
            layer -> {
              if (layer.cost() == (olderCommits ? 1 : 2)) {
                released.complete(null);
                renamed.join();
              }
            });
    try {
      assertThat(SparkSearch.of(newer, context, remote).census()).isEqualTo(search.census());
    } finally {
      released.complete(null);
      newerEnded.complete(null);
    }
    assertThatThrownBy(older::join).hasMessageMatching(".*(taken over|cannot rename).*");
    assertThat(SparkSearch.of(search, context, remote).census()).isEqualTo(search.census());
  }

  @Test
  void onHadoopEveryFileIsSyncedToItsEnd() throws IOException {
    Search<Long> search = Search.ofLongs(new Scatter(101)).from(0L);
    SparkSearch.of(search, context, "remote:" + folder.toUri().getPath()).census();
    assertThat(files())
        .filteredOn(file -> !file.toString().endsWith(".lock"))
        .hasSizeGreaterThan(5)
        .allSatisfy(
            file -> assertThat(HdfsLike.SYNCED).containsEntry(file.toString(), Files.size(file)));
  }

  @Test
  void aCancelledSearchWaitsForItsTasksAndLeavesNoShuffleFile() throws IOException {
    LongSpace slowToStop =
        (LongSpace & Serializable)
            (n, moves) -> {
              // The driver lists some moves too, and has no task.
              TaskContext task = TaskContext.get();
              if (task != null) {
                task.addTaskCompletionListener(
                    (TaskCompletionListener) done -> TASK_ENDED.set(true));
                TASK_BEGAN.set(true);
                while (!task.isInterrupted()) {
                  LockSupport.parkNanos(1_000_000);
                }
                LockSupport.parkNanos(200_000_000);
              }
              moves.add(n + 1);
            };
    Limits limits = Limits.defaults().cancelWhen(TASK_BEGAN::get);
    assertThat(onSpark(Search.ofLongs(slowToStop).from(0L).limits(limits)).census())
        .isEqualTo(new Outcome.Stopped<>(Limit.CANCELLED, 1));
    assertThat(TASK_ENDED).isTrue();
    assertNoShuffleFile();
  }

  private static void assertNoShuffleFile() throws IOException {
    try (Stream<Path> files = Files.walk(scratch)) {
      assertThat(files.filter(Files::isRegularFile)).isEmpty();
    }
  }

  @Test
  void mistakesAreNamed() {
    Search<Long> lambda = Search.ofLongs((n, moves) -> moves.add(1 - n)).from(0L);
    assertThatThrownBy(onSpark(lambda)::census)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("(LongSpace & Serializable)");
    Search<Long> search = Search.ofLongs(new Scatter(101)).from(0L);
    assertThatThrownBy(onSpark(search).keepingLastLayers()::census)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("has no reverse");
    onSpark(search).keepingLastLayers().deleteFiles();
    assertThatThrownBy(() -> onSpark(search).routeToAny(n -> n == 5))
        .hasMessageContaining("the goal test cannot be sent");
  }

  private <S> ExternalSearch<S> onSpark(Search<S> search) {
    return SparkSearch.of(search, context, folder.toString());
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
