package breadth.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.search.DistanceTable;
import breadth.search.IndexTable;
import breadth.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables in a file of their own, and in a work folder. */
class TablesTest {
  /** The table of {@link #ring}, in version 1 of the format. Every release must open it. */
  private static final byte[] STORED =
      HexFormat.of()
          .parseHex(
              "62726561647468207461626c650a000000000001393d6be60000000000000006"
                  + "f533020fa4e386317c1ec01496f729a57c1ec01496f729a5010002000300");

  private final Search<Long> ring = ring(6, 2);

  @TempDir Path folder;

  private static Search<Long> ring(int size, int step) {
    return Search.ofIndices(size, (n, moves) -> moves.add((n + step) % size)).from(0L);
  }

  /** Its moves are one-way, and it never reaches the last index. One state may have another. */
  private static Search<Long> doubling(long changed) {
    return Search.ofIndices(
            100_001,
            (n, moves) -> {
              moves.add((n + 1) % 100_000);
              moves.add(n == changed ? 0 : n * 2 % 100_000);
            })
        .from(1L);
  }

  @Test
  void versionOneIsWrittenAndOpened() throws IOException {
    Path file = Files.write(folder.resolve("ring"), STORED);
    assertThat(TableFile.open(ring, file).routeTo(4L).orElseThrow().states())
        .containsExactly(0L, 2L, 4L);
    Path saved = folder.resolve("saved");
    TableFile.save(IndexTable.of(ring).orElseThrow(), saved);
    assertThat(saved).hasBinaryContent(STORED);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ring", "saved");
  }

  @Test
  void anyDamageIsRefused() throws IOException {
    for (int at = 0; at < STORED.length; at++) {
      byte[] flipped = STORED.clone();
      flipped[at] ^= 4;
      for (byte[] bytes :
          List.of(flipped, Arrays.copyOf(STORED, at), Arrays.copyOf(STORED, STORED.length + 1))) {
        Path file = Files.write(Files.createTempFile(folder, "", ""), bytes);
        assertThatThrownBy(() -> TableFile.openWithUnchangedRules(ring, file))
            .isInstanceOf(UncheckedIOException.class)
            .hasMessageMatching(".*(damaged|not a table).*");
      }
    }
  }

  @Test
  void anotherSearchIsRefused() throws IOException {
    Path file = Files.write(folder.resolve("ring"), STORED);
    for (Search<Long> other : List.of(ring(6, 4), ring(8, 2), ring.from(2L), ring.within(1))) {
      assertThatThrownBy(() -> TableFile.openWithUnchangedRules(other, file))
          .isInstanceOf(IllegalStateException.class);
    }
    Path large = folder.resolve("large");
    TableFile.save(IndexTable.of(doubling(-1)).orElseThrow(), large);
    assertThat(TableFile.open(doubling(-1), large).layers())
        .isEqualTo(doubling(-1).census().orElseThrow());
    assertThatThrownBy(() -> TableFile.open(doubling(54_321), large))
        .hasMessageContaining("other rules");
  }

  @Test
  void savingReplacesOnlyATable() throws IOException {
    IndexTable table = IndexTable.of(ring(6, 1)).orElseThrow();
    Path file = Files.write(folder.resolve("ring"), STORED);
    TableFile.save(table, file);
    assertThat(TableFile.open(ring(6, 1), file).to(5L)).hasValue(5);
    Path notes = Files.writeString(folder.resolve("notes"), "mine");
    assertThatThrownBy(() -> TableFile.save(table, notes)).hasMessageContaining("not a table");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void aWorkFolderAnswersAsMemoryDoes() {
    Search<Long> search = doubling(-1);
    DistanceTable<Long> memory = search.distances().orElseThrow();
    ExternalSearch<Long> onDisk = ExternalSearch.onDisk(search, folder);
    DistanceTable<Long> table = onDisk.distances().orElseThrow();
    assertThat(table.layers()).isEqualTo(memory.layers());
    for (long cost : new long[] {-1, 0, 20, 99}) {
      try (Stream<Long> layer = table.layer(cost)) {
        List<Long> states = layer.toList();
        assertThat(states).isEqualTo(memory.layer(cost).sorted().toList());
      }
    }
    new Random(1)
        .longs(300, 0, 100_000)
        .forEach(n -> assertThat(table.to(n)).isEqualTo(memory.to(n)));
    assertThat(Stream.of(-1L, 100_000L, 100_001L).map(table::to)).allMatch(cost -> cost.isEmpty());
    assertThat(table.routeTo(777L).orElseThrow().cost()).isEqualTo(memory.to(777L).getAsLong());
    assertThatThrownBy(onDisk.keepingLastLayers()::distances).hasMessageContaining("every layer");
  }

  @Test
  void everyKeyIsFoundInALayerOfSeveralBlocks() {
    Search<long[]> fan =
        Search.ofKeys(
                2,
                (key, moves) -> {
                  for (long i = 0; key[0] == 9 && i < 2500; i++) {
                    moves.add(new long[] {i % 3 - 1, 2 * i});
                  }
                })
            .from(new long[] {9, 0});
    DistanceTable<long[]> table = ExternalSearch.onDisk(fan, folder).distances().orElseThrow();
    for (long i = 0; i < 2500; i++) {
      assertThat(table.to(new long[] {i % 3 - 1, 2 * i})).hasValue(1);
      assertThat(table.to(new long[] {i % 3 - 1, 2 * i + 1})).isEmpty();
    }
    assertThat(table.routeTo(new long[] {0, 2}).orElseThrow().moves()).containsExactly(1);
  }
}
