package breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.shell.Disk;
import breadth.cli.shell.Drafts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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
  void draftsThatAreNotCommittedLeaveNothing() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "old");
    try (Drafts drafts = new Drafts()) {
      drafts.addFolder(folder.resolve("a/b"));
      drafts.add(folder.resolve("a/b/new"), "new");
      drafts.add(old, "new");
    }
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsOnly("old");
  }
}
