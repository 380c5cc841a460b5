package breadth.toolkit.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(120)
class DraftsTest {
  private static final int FILES = 12;

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stopAll() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void draftsThatAreNotCommittedLeaveNothing() throws IOException {
    Files.writeString(folder.resolve("old"), "old");
    try (Drafts drafts = new Drafts(folder);
        Drafts deeper = new Drafts(folder.resolve("c/d"))) {
      drafts.add("a/b/new", "new");
      drafts.add("old", "new");
      deeper.add("new", "new");
    }
    assertThat(folder.resolve("old")).hasContent("old");
    assertThat(folder.toFile().list()).containsOnly("old");
  }

  @Test
  void runsTakeTurns() throws Exception {
    for (Process writer : List.of(writer(15), writer(15))) {
      assertThat(writer.waitFor()).isZero();
    }
    assertThat(shown()).isEqualTo(version(30));
    assertThat(folder.toFile().list()).containsOnly("count", "data", "only30");
  }

  @Test
  void aKillAmongTheRenamesLeavesOneWholeVersionAndTheNextRunClearsTheRest() throws Exception {
    writer(1).waitFor();
    for (int file = 0; file < FILES; file += 3) {
      Process writer = writer(Integer.MAX_VALUE);
      // Half of the kills come as the links are made, and half as files replace them.
      awaitLink(writer, file, true);
      awaitLink(writer, file, file % 2 == 0);
      writer.destroyForcibly().waitFor();
      int count = count(folder);
      assertThat(shown()).isEqualTo(version(count));

      new Drafts(folder).close();
      assertThat(shown()).isEqualTo(version(count));
      assertThat(folder.toFile().list()).containsOnly("count", "data", "only" + count);
      try (Stream<Path> all = Files.walk(folder)) {
        assertThat(all.filter(Files::isSymbolicLink)).isEmpty();
      }
    }
  }

  private void awaitLink(Process writer, int file, boolean isLink) {
    while (writer.isAlive() && Files.isSymbolicLink(folder.resolve("data/" + file)) != isLink) {
      Thread.onSpinWait();
    }
  }

  /** Each version changes every file, and has a folder that no other has. */
  private static Map<String, String> version(int count) {
    Map<String, String> files = new TreeMap<>();
    files.put("count", "" + count);
    files.put("only" + count + "/file", "");
    for (int file = 0; file < FILES; file++) {
      files.put("data/" + file, count + " " + file);
    }
    return files;
  }

  /** The files that can be read, outside the hidden folder. */
  private Map<String, String> shown() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    files.keySet().removeIf(path -> path.startsWith("."));
    return files;
  }

  private static int count(Path folder) throws IOException {
    Path file = folder.resolve("count");
    return Files.exists(file) ? Integer.parseInt(Files.readString(file)) : 0;
  }

  private Process writer(int versions) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Writer.class.getName(),
                folder.toString(),
                "" + versions)
            .start();
    started.add(process);
    return process;
  }

  static final class Writer {
    private Writer() {}

    public static void main(String[] args) throws IOException {
      Path folder = Path.of(args[0]);
      for (int left = Integer.parseInt(args[1]); left > 0; left--) {
        try (Drafts drafts = new Drafts(folder)) {
          int count = count(folder);
          drafts.remove("only" + count + "/file");
          version(count + 1).forEach(drafts::add);
          drafts.commit();
        }
      }
    }
  }
}
