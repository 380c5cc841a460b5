package breadth.cli;

import static breadth.cli.Ran.breadth;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.planted.Planted;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StressTest {
  @TempDir Path folder;

  /** The last column is how many boards the shrunk input must have. */
  @ParameterizedTest
  @CsvSource({
    "bloxorz, fragile-forgotten, Wrong answer, 1",
    "bloxorz, always-standing, Wrong answer, 1",
    "bloxorz, stale, Wrong answer, 2",
    "matrix-distance, one-source, Wrong answer, 1",
    "matrix-distance, wraps-around, Wrong answer, 1",
    "matrix-distance, small-queue, ArrayIndexOutOfBoundsException, 1",
    "pushing-boxes, side-forgotten, Wrong answer, 1",
    "pushing-boxes, fewest-moves, suffice, 1",
    "pushing-boxes, cheap-push, suffice, 1",
    "pushing-boxes, off-by-one, Wrong answer, 1",
    "circuit, marked-on-entering, Wrong answer, 1",
    "circuit, never-upwards, Wrong answer, 1",
    "circuit, stale, Wrong answer, 2",
    "nightmare, off-by-one, Wrong answer, 1",
    "nightmare, one-ghost, Wrong answer, 1",
    "nightmare, never-caught-standing, Wrong answer, 1",
  })
  void aPlantedMistakeIsCaughtAndShrunk(String puzzle, String mistake, String verdict, int boards)
      throws URISyntaxException {
    Path saved = folder.resolve("failing.txt");
    Ran ran = stress(puzzle, mistake, "--seed", "1", "--save", saved);
    assertThat(ran.out())
        .contains("Input:", "The right answer", verdict, "Seed: 1", "breadth view " + puzzle);
    assertThat(ran.status()).isEqualTo(1);
    Ran solved = breadth("", "solve", puzzle, saved, "--json");
    assertThat(solved.status()).isZero();
    assertThat(solved.out()).hasLineCount(boards);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bloxorz", "matrix-distance", "pushing-boxes", "circuit", "nightmare"})
  void aRightProgramRaisesNoAlarm(String puzzle) throws URISyntaxException {
    Ran ran = stress(puzzle, "none", "--seed", "1", "--time", "1", "--time-limit", "60");
    assertThat(ran.out()).startsWith("No failure");
    assertThat(ran.status()).isZero();
  }

  @Test
  void givenFilesAreShrunkButNeverOverwritten() throws IOException, URISyntaxException {
    Path file = Files.writeString(folder.resolve("mine.txt"), "3 4\r\n0000\r\n0110\r\n0000\r\n");
    assertThat(stress("matrix-distance", "one-source", file).out()).startsWith("Input:\n1 2\n11\n");
    assertThat(stress("matrix-distance", "one-source", file, "--save", file).status()).isEqualTo(2);
    assertThat(breadth("", "stress", "circuit", "--save", file, "--", "cat", file).status())
        .isEqualTo(2);
    assertThat(file).content().startsWith("3 4");
  }

  @ParameterizedTest
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          yes => Flood of output
          echo oops >&2; exit 7 => oops
          kill -SEGV $$ => SIGSEGV
          true => the output ends
          printf '\\033[2J' => <U+001B>[2J
          """)
  void everyBadEndingHasItsVerdict(String script, String verdict) {
    Ran ran = breadth("", "stress", "circuit", "--seed", "1", "--", "sh", "-c", script);
    assertThat(ran.out()).contains(verdict).doesNotContain("\u001b");
    assertThat(ran.status()).isEqualTo(1);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void noChildOrOrphanOutlivesATimeOut() throws IOException {
    Path pids = folder.resolve("pids");
    String script = "(sleep 300 & echo $! >>\"$0\"); sleep 300 & echo $! >>\"$0\"; wait";
    Ran ran =
        breadth(
            "1 1|/",
            "stress",
            "circuit",
            "-",
            "--time-limit",
            "0.5",
            "--",
            "sh",
            "-c",
            script,
            pids);
    assertThat(ran.out()).contains("Time-out");
    // A killed process that nobody has reaped yet has no command.
    assertThat(Files.readAllLines(pids))
        .hasSizeGreaterThan(1)
        .noneMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isPresent());
  }

  @Test
  void aProgramThatCannotStartIsBadUsage() {
    Ran ran = breadth("", "stress", "circuit", "--", folder.resolve("absent"));
    assertThat(ran.err()).startsWith("breadth: cannot run");
    assertThat(ran.status()).isEqualTo(2);
  }

  private static Ran stress(String puzzle, String mistake, Object... options)
      throws URISyntaxException {
    List<Object> args = new ArrayList<>(List.of("stress", puzzle));
    args.addAll(List.of(options));
    Path classes =
        Path.of(Planted.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    args.addAll(
        List.of(
            "--",
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:TieredStopAtLevel=1"));
    args.addAll(List.of("-cp", classes, Planted.class.getName(), puzzle, mistake));
    return breadth("", args.toArray());
  }
}
