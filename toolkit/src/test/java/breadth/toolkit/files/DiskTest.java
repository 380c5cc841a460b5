package breadth.toolkit.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class DiskTest {
  @TempDir Path folder;

  @Test
  void linksAndPermissionsOutliveAWrite() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    Path file = folder.resolve("file");
    Disk.write(link, "first");
    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));

    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Disk.write(link, "second");
    assertThat(link).isSymbolicLink().hasContent("second");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-----");

    Path twin = Files.createLink(folder.resolve("twin"), file);
    Disk.write(file, "third");
    assertThat(twin).hasContent("third");
    assertThat(folder.toFile().list()).containsOnly("link", "file", "plain", "twin");
  }

  @Test
  void anUpdateIsSyncedAndThenItsFolder(@TempDir Path elsewhere) throws IOException {
    Path events = elsewhere.resolve("events.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      Disk.update(folder.resolve("file"), old -> new byte[1]);
      recording.dump(events);
    }
    assertThat(RecordingFile.readAllEvents(events))
        .map(event -> Path.of(event.getString("path")).normalize().getFileName())
        .containsExactly(Path.of("file"), folder.getFileName());
  }

  @Test
  void aDeniedRenameIsTriedAgainButNotForEver() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    Cleanup.Step<IOException> deniedTwice =
        () -> {
          if (tries.incrementAndGet() % 3 != 0) {
            throw new AccessDeniedException("file");
          }
        };
    Disk.retry(5, deniedTwice);
    assertThat(tries).hasValue(3);
    assertThatThrownBy(() -> Disk.retry(2, deniedTwice)).isInstanceOf(AccessDeniedException.class);
  }
}
