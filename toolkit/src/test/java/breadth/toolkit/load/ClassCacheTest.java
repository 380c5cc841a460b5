package breadth.toolkit.load;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.toolkit.rules.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class ClassCacheTest {
  private static final byte[] SOURCE = {1, 2, 3};

  @TempDir Path home;
  private Path folder;
  private ClassCache cache;
  private Path entry;

  @BeforeEach
  void fill() throws IOException {
    folder = home.resolve("cache/breadth");
    cache = new ClassCache(folder, "A.java", SOURCE);
    cache.write(new Compiled("A", Map.of("A", new byte[] {4}), Trust.TRIED));
    try (Stream<Path> files = Files.list(folder)) {
      entry = files.findFirst().orElseThrow();
    }
  }

  @Test
  void itGivesBackWhatWasCompiledFromTheSameSource() throws IOException {
    assertThat(cache.read().orElseThrow().classes()).containsEntry("A", new byte[] {4});
    assertThat(new ClassCache(folder, "A.java", new byte[] {1, 2, 4}).read()).isEmpty();
    assertThat(Files.getPosixFilePermissions(folder))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void damageOfAnyKindIsAMiss() throws IOException {
    byte[] whole = Files.readAllBytes(entry);
    for (int i = 0; i < whole.length; i++) {
      byte[] flipped = whole.clone();
      flipped[i] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, i))) {
        Files.write(entry, damaged);
        assertThat(cache.read()).isEmpty();
      }
    }
  }

  @Test
  void whatOthersCouldWriteIsNeitherReadNorWritten() throws IOException {
    Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rw-rw----"));
    assertThat(cache.read()).isEmpty();
    Files.delete(entry);
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    cache.write(new Compiled("A", Map.of(), Trust.TRIED));
    assertThat(folder).isEmptyDirectory();
  }
}
