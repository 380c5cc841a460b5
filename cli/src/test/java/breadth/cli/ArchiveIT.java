package breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked far from the checkout. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ArchiveIT {
  private static final String VERSION = System.getProperty("project.version");

  @TempDir Path folder;

  @Test
  void runsThroughASymlinkFromAPathWithSpaces() throws IOException, InterruptedException {
    Path tools = Files.createDirectories(folder.resolve("my tools"));
    Path archive =
        Path.of(System.getProperty("project.root"), "cli/target/breadth-" + VERSION + ".tar.gz");
    assertThat(run("tar", "-xzf", archive.toString(), "-C", tools.toString()))
        .isEqualTo(new Ran(0, "", ""));
    Path home = tools.resolve("breadth-" + VERSION);
    assertThat(home.resolve("bin/breadth.cmd")).content().contains("\r\n");
    String link =
        Files.createSymbolicLink(
                folder.resolve("b"), folder.relativize(home.resolve("bin/breadth")))
            .toString();
    Files.writeString(folder.resolve("a board.txt"), "X..O");

    assertThat(run(link, "--version")).isEqualTo(new Ran(0, "breadth " + VERSION + "\n", ""));
    assertThat(run(link, "solve", "bloxorz", "a board.txt")).isEqualTo(new Ran(0, "2\n", ""));
    assertThat(run(link, "solve", "bloxors").err()).contains("did you mean");

    assertThat(run(link, "new", "Maze").status()).isZero();
    assertThat(run(link, "solve", "Maze.java", "Maze.txt")).isEqualTo(new Ran(0, "11\n", ""));
    Path gallery = home.resolve("gallery");
    assertThat(
            run(
                    link,
                    "solve",
                    gallery.resolve("Keys.java").toString(),
                    gallery.resolve("Keys.txt").toString())
                .out())
        .isEqualTo("25\n");
    assertThat(
            run(
                    "env",
                    "BREADTH_OPTS=--limit-modules=java.base",
                    link,
                    "solve",
                    gallery.resolve("Eight.java").toString())
                .err())
        .contains("needs a JDK");

    // A moved folder's archive of classes no longer fits, and must not be heard of.
    Path moved = Files.move(home, folder.resolve("moved"));
    assertThat(run(moved.resolve("bin/breadth").toString(), "solve", "bloxorz", "a board.txt"))
        .isEqualTo(new Ran(0, "2\n", ""));
  }

  private Ran run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(
        process.waitFor(), out, new String(process.getErrorStream().readAllBytes(), UTF_8));
  }
}
