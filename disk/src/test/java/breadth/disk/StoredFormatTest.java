package breadth.disk;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Search;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every release must resume these unfinished folders. Never change them, or the searches that made
 * them: a new version of the format adds folders of its own.
 */
class StoredFormatTest {
  private static final Path FOLDERS =
      Path.of(System.getProperty("project.root"), "disk/src/test/work-folders-version-1.zip");

  /** Stored to depth 70, so it has a union. */
  static final Search<Long> DEEP =
      Search.ofLongs(
              (n, moves) -> {
                moves.add((n + 1) % 100);
                moves.add(n / 3);
              })
          .from(0L);

  /** Stored to depth 3, which takes several blocks, and numbers of every length. */
  static final Search<long[]> WIDE =
      Search.ofKeys(
              2,
              (key, moves) -> {
                for (int bit = 0; bit < 64; bit += 7) {
                  moves.add(new long[] {key[0] ^ 1L << bit, key[1]});
                  moves.add(new long[] {key[0], key[1] ^ 1L << bit});
                }
              })
          .from(new long[] {-1, 1})
          .within(5);

  /** Stored to depth 4, keeping the last layers. Its first is large, so that has been deleted. */
  static final Search<Long> LINE =
      Search.ofIndices(
              1_100_010,
              (n, moves) -> {
                moves.add(Math.max(0, n - 1));
                moves.add(Math.min(1_100_009, n + 1));
              })
          .fromAll(() -> LongStream.range(0, 1_100_000).iterator());

  @TempDir Path folder;

  @Test
  void aDeepSearchOfLongs() throws IOException {
    assertResumes("deep", DEEP, ExternalSearch.onDisk(DEEP, folder));
    assertThat(ExternalSearch.onDisk(DEEP, folder).routeTo(99L)).isEqualTo(DEEP.routeTo(99L));
  }

  @Test
  void aSearchOfWideKeys() throws IOException {
    assertResumes("wide", WIDE, ExternalSearch.onDisk(WIDE, folder));
  }

  @Test
  void theLastLayersOfASearchOfIndices() throws IOException {
    assertResumes(
        "line", LINE, ExternalSearch.onDisk(LINE, folder).keepingLastLayers().withUnchangedRules());
  }

  private <S> void assertResumes(String name, Search<S> search, ExternalSearch<S> disk)
      throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(FOLDERS)) {
      for (Path file : Spaces.files(zip.getPath(name))) {
        Files.copy(file, folder.resolve(file.getFileName().toString()));
      }
    }
    List<Path> stored = Spaces.files(folder, ".layer");
    assertThat(stored).isNotEmpty();
    assertThat(disk.census()).isEqualTo(search.census());
    assertThat(Spaces.files(folder, ".layer"))
        .containsAll(stored)
        .hasSizeGreaterThan(stored.size());
  }
}
