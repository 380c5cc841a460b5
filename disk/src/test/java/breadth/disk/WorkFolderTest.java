package breadth.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadth.search.LongSpace;
import breadth.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a folder accepts, what it refuses, and what it leaves alone. */
class WorkFolderTest {
  private static final int SIZE = 20_011;
  private static final LongSpace RULES = Spaces.scatter(SIZE);
  private static final Search<Long> SEARCH = Spaces.indices(SIZE, RULES);

  @TempDir Path folder;
  @TempDir Path copies;
  private int made;

  @Test
  void anyDamageIsAnErrorAndNothingIsDeleted() throws IOException {
    ExternalSearch.onDisk(SEARCH.within(9), folder).census();
    Random random = new Random(1);
    for (Path file : Spaces.files(folder)) {
      byte[] bytes = Files.readAllBytes(file);
      for (int round = 0; round < 4 && bytes.length > 0; round++) {
        byte[] flipped = bytes.clone();
        flipped[random.nextInt(bytes.length - 1)] ^= (byte) (1 << random.nextInt(8));
        assertDamaged(Files.write(inCopy(file), flipped));
        int left = round == 0 ? bytes.length - 8 : random.nextInt(bytes.length - 1);
        assertDamaged(Files.write(inCopy(file), Arrays.copyOf(bytes, left)));
      }
      if (bytes.length > 0) {
        assertDamaged(Files.write(inCopy(file), Arrays.copyOf(bytes, bytes.length + 1)));
      }
      // Without its newest record, a folder is as it was a layer earlier.
      if (bytes.length > 0 && !file.toString().endsWith("009.layer")) {
        Path missing = inCopy(file);
        Files.delete(missing);
        assertDamaged(missing);
      }
    }
  }

  @Test
  void oneFileCannotPassForAnother() throws IOException {
    ExternalSearch.onDisk(SEARCH.within(4), folder).census();
    for (String kind : List.of(".states", ".layer")) {
      List<Path> files = Spaces.files(folder, kind);
      assertDamaged(
          Files.copy(files.get(3), inCopy(files.get(4)), StandardCopyOption.REPLACE_EXISTING));
    }
  }

  private Path inCopy(Path file) throws IOException {
    return Spaces.copy(folder, copies.resolve("" + made++)).resolve(file.getFileName());
  }

  private static void assertDamaged(Path file) throws IOException {
    List<Path> before = Spaces.files(file.getParent());
    assertThatThrownBy(ExternalSearch.onDisk(SEARCH, file.getParent())::census)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining(file.getFileName() + " is damaged");
    assertThat(Spaces.files(file.getParent())).isEqualTo(before);
  }

  @Test
  void anotherSearchIsRefusedAndLosesNothing() throws IOException {
    ExternalSearch.onDisk(SEARCH, folder).census();
    List<Path> before = Spaces.files(folder);
    LongSpace oneMoreMove =
        (n, moves) -> {
          RULES.moves(n, moves);
          if (n == 12_345) {
            moves.add(5);
          }
        };
    assertRefused(Spaces.indices(SIZE, oneMoreMove), "its rules gave other moves");
    assertRefused(Spaces.indices(SIZE, Spaces.scatter(SIZE - 1)), "its rules gave other moves");
    assertRefused(SEARCH.fromAll(List.of(0L, 1L)), "other starts");
    assertRefused(Search.ofLongs(RULES).from(0L), "indices below 20011, not longs");
    assertThatThrownBy(ExternalSearch.onDisk(SEARCH, folder).keepingLastLayers()::census)
        .hasMessageContaining("it keeps every layer");
    assertThatThrownBy(ExternalSearch.onDisk(SEARCH.from(1L), folder)::deleteFiles)
        .hasMessageContaining("other starts");
    assertThat(Spaces.files(folder)).isEqualTo(before);
  }

  @Test
  void oneOpenedWallAmongMillionsOfStatesIsNoticed() {
    byte[] blocked = new byte[1 << 21];
    blocked[0x1FFF0] = 1;
    Search<Long> search = Search.ofIndices(blocked, Spaces.cube(21)).from(0L);
    assertThat(ExternalSearch.onDisk(search, folder).routeTo(0x1FFF0L).answer()).isEmpty();
    blocked[0x1FFF0] = 0;
    assertRefused(search, "its rules gave other moves at depth 12");
  }

  @Test
  void deletedLayersAreBelievedOnlyOnTheCallersWord() throws IOException {
    byte[] blocked = new byte[1 << 21];
    Search<Long> search = Search.ofIndices(blocked, Spaces.cube(21)).from(0L);
    ExternalSearch<Long> disk = ExternalSearch.onDisk(search, folder).keepingLastLayers();
    assertThat(disk.census().orElseThrow().get(14).size()).isEqualTo(116_280);
    assertThat(disk.withUnchangedRules().census().orElseThrow()).hasSize(22);
    List<Path> before = Spaces.files(folder);
    blocked[0x1FFF8] = 1;
    assertThatThrownBy(disk::census)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("add withUnchangedRules()");
    assertThat(Spaces.files(folder)).isEqualTo(before);
    disk.deleteFiles();
    assertThat(Spaces.files(folder)).isEmpty();
  }

  private void assertRefused(Search<Long> search, String reason) {
    assertThatThrownBy(ExternalSearch.onDisk(search, folder)::census)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void theOrderOfStartsAndMovesDoesNotMatter() {
    LongSpace backward =
        (n, moves) -> {
          for (int i = 2; i >= 0; i--) {
            moves.add(SEARCH.successors(n).get(i).state());
          }
        };
    ExternalSearch.onDisk(SEARCH.fromAll(List.of(1L, 2L)).within(5), folder).census();
    Search<Long> same = Spaces.indices(SIZE, backward).fromAll(List.of(2L, 1L, 2L));
    assertThat(ExternalSearch.onDisk(same, folder).census()).isEqualTo(same.census());
  }

  @Test
  void aFolderInUseIsRefused() {
    Search<Long> meddling =
        SEARCH.within(2).onLayer(layer -> assertRefused(SEARCH, "another search is using"));
    assertThat(ExternalSearch.onDisk(meddling, folder).census().orElseThrow()).hasSize(3);
  }

  @Test
  void itDeletesOnlyWhatItWrote() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.states"), "mine");
    ExternalSearch.onDisk(SEARCH.within(3), folder).census();
    Path states = Spaces.files(folder, ".states").get(0);
    Path backup = Files.copy(states, Path.of(states + ".bak"));
    ExternalSearch<Long> disk = ExternalSearch.onDisk(SEARCH, folder);
    assertThat(disk.census()).isEqualTo(SEARCH.census());
    disk.deleteFiles();
    assertThat(Spaces.files(folder)).containsExactlyInAnyOrder(notes, backup);
    assertThatThrownBy(ExternalSearch.onDisk(SEARCH, notes)::census)
        .hasMessageContaining("not a folder");
  }
}
