package breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archive, unpacked far from the checkout. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ArchiveIT {
  private static final String VERSION = System.getProperty("project.version");

  /** One for all the tests, since the first start in a new place is slow. */
  @TempDir static Path folder;

  private static Path home;

  @BeforeAll
  static void unpack() throws IOException, InterruptedException {
    Path tools = Files.createDirectories(folder.resolve("my tools"));
    Path archive =
        Path.of(System.getProperty("project.root"), "cli/target/breadth-" + VERSION + ".tar.gz");
    assertThat(run("tar", "-xzf", archive.toString(), "-C", tools.toString()))
        .isEqualTo(new Ran(0, "", ""));
    home = tools.resolve("breadth-" + VERSION);
    Files.writeString(folder.resolve("a board.txt"), "X..O");
    Files.writeString(folder.resolve("in"), "1\n1 1\n/\n");
    Files.writeString(folder.resolve("out"), "1");
  }

  @Test
  void runsThroughASymlinkFromAPathWithSpaces() throws IOException, InterruptedException {
    assertThat(home.resolve("bin/breadth.cmd")).content().contains("\r\n");
    String link =
        Files.createSymbolicLink(
                folder.resolve("b"), folder.relativize(home.resolve("bin/breadth")))
            .toString();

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
  }

  @Test
  void aMovedFolderGetsNewClasses() throws IOException, InterruptedException {
    sh("breadth --version");
    // Java 17 makes no use of an archive where the path has a space.
    Path spaced = home;
    home = Files.move(home, folder.resolve("moved"));
    assertThat(sh("ulimit -f 9; breadth solve circuit in")).isEqualTo(new Ran(0, "1\n", ""));
    assertThat(sh("export BREADTH_OPTS=-Xlog:class+load; breadth --version").out())
        .contains("breadth.cli.Main source: shared objects file");
    assertThat(home.resolve("lib").toFile().list())
        .filteredOn(name -> name.startsWith("classes"))
        .hasSize(2);
    home = Files.move(home, spaced);
  }

  @ParameterizedTest
  @CsvSource({
    "export JAVA_TOOL_OPTIONS=-XX:+UseG1GC, check circuit in out, 0",
    "export BREADTH_OPTS=-XX:+UseG1GC, check circuit in in, 1",
    "export JAVA_TOOL_OPTIONS=-Xmx1k, check circuit in out, 2",
    "export JAVA_TOOL_OPTIONS=-Xmx1k, check circuit in out --protocol testlib, 3",
    "export JAVA_TOOL_OPTIONS=-Xmx1k, stress circuit -- true, 2",
    "export BREADTH_OPTS=-Xmz8g, solve circuit in, 2",
    "exec <out, check circuit in -, 0",
  })
  void javasOwnFailureIsNeverAVerdict(String before, String args, int status)
      throws IOException, InterruptedException {
    assertThat(sh(before + "; breadth " + args).status()).isEqualTo(status);
  }

  @Test
  void aTestedProgramGetsTheUsersEnvironment() throws IOException, InterruptedException {
    Ran ran =
        sh(
            "unset LC_ALL LC_CTYPE LANG MALLOC_ARENA_MAX; export lib=mine java=mine; ulimit -d"
                + " 4000000; breadth stress circuit in -- sh -c '[ \"$lib $java ${LC_CTYPE-unset}"
                + " ${MALLOC_ARENA_MAX-unset}\" = \"mine mine unset unset\" ] && echo 1'");
    assertThat(ran.out()).startsWith("No failure");
  }

  @ParameterizedTest
  @CsvSource({"--memory-limit 8, 72", "--memory-limit=008, 72", "--memory-limit 36, 100"})
  void theMemoryLimitSizesTheHeap(String option, long megabytes)
      throws IOException, InterruptedException {
    Ran ran =
        sh(
            "export BREADTH_OPTS=-XX:+PrintFlagsFinal; breadth solve circuit in "
                + option
                + " 2>&1");
    assertThat(ran.out())
        .containsPattern(" MaxHeapSize += " + (megabytes << 20) + " ")
        .endsWith("1\n");
  }

  /** Each limit is in kilobytes. The last leaves Java no room to start. */
  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({"-v 2000000, 0, YES", "-v 500000, 3, Stopped: memory", "-d 50000, 2, ''"})
  void aLimitOnMemoryGivesAnAnswerOrAMessageAndLeavesNothing(String limit, int status, String first)
      throws IOException, InterruptedException {
    String row = ".".repeat(3162);
    Files.writeString(
        folder.resolve("large"),
        "3163 3163\nA" + row + "\n" + (row + ".\n").repeat(3161) + row + "B\n");
    Ran ran = sh("ulimit " + limit + "; breadth solve \"${0%/*}/../gallery/Labyrinth.java\" large");
    assertThat(ran.out()).startsWith(first).doesNotContain("#");
    assertThat(ran.status()).isEqualTo(status);
    assertThat(folder.toFile().list()).noneMatch(name -> name.matches("hs_err.*|replay.*|core.*"));
  }

  @Test
  void aPackageHasNoGapAndSaysWhatItLacks() throws IOException, InterruptedException {
    DroppedBoardsTest.puzzle(folder, "(byte) (int) x == n");
    assertThat(sh("breadth package Count.java count --seed 1").err()).contains("with N above 127");
    assertThat(folder.resolve("count")).doesNotExist();
    DroppedBoardsTest.puzzle(folder, "x.equals(n) && n % 3 == 0");
    Ran made = sh("breadth package Count.java count");
    assertThat(made.err()).containsPattern("left out: \\d+ boards with no solution");
    assertThat(made.status()).isZero();
  }

  @Test
  void aPrintedCommandRuns() throws IOException, InterruptedException {
    assertThat(sh("eval \"$(breadth new Other | sed -n 2p)\"").out()).contains("Arrows");
    String line = "$(breadth stress circuit in -- true | tail -n 1)";
    assertThat(
            sh("export BREADTH_OPTS=-Djava.io.tmpdir=.; line="
                    + line
                    + "; eval \"${line% --open}\"")
                .out())
        .isEqualTo("input.html\n");
  }

  @Test
  void aWriteThatFailsLosesNothing() throws IOException, InterruptedException {
    Path page = Files.writeString(folder.resolve("page"), "good");
    assertThat(sh("ulimit -f 9; breadth view circuit in -o page").err())
        .startsWith("breadth: cannot write page");
    assertThat(page).hasContent("good");
    assertThat(sh("breadth view circuit in -o /dev/stdout >>page; cat page").out())
        .startsWith("good<!doctype");
  }

  /** Runs a script in which {@code breadth} is the unpacked one, though it is not on the PATH. */
  private static Ran sh(String script) throws IOException, InterruptedException {
    String before = "breadth() { \"$0\" \"$@\"; }; ";
    return run("sh", "-c", before + script, home.resolve("bin/breadth").toString());
  }

  private static Ran run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(
        process.waitFor(), out, new String(process.getErrorStream().readAllBytes(), UTF_8));
  }
}
