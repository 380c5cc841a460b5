package breadth.cli.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.console.Console;
import breadth.cli.console.InputFile;
import breadth.puzzle.override.Incumbent;
import breadth.toolkit.load.PuzzleFile;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProgressMonitorTest {
  @Test
  void aLongSearchIsShownOnStandardErrorAlone() {
    Incumbent incumbent = new Incumbent();
    incumbent.prove(355);
    incumbent.offer("R", 361, 1204);
    incumbent.report(1_234_567, 340 << 20);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (ProgressMonitor monitor =
        new ProgressMonitor(Console.plain(InputStream.nullInputStream(), out, err))) {
      monitor.expect(90);
      for (int seconds : new int[] {1, 29, 31, 32}) {
        monitor.searching(1, incumbent, seconds * 1_000_000_000L);
      }
    }
    assertThat(err.toString(UTF_8).lines())
        .containsExactly(
            "breadth: 0 of 90 done; case 1, 31 s: bound 355, best 361/1204, 1.2M states, 340 MB");
    assertThat(out.size()).isZero();
  }

  @Test
  void aUsersPuzzleThatKeepsGrowingIsNotedOnce() {
    Incumbent incumbent = new Incumbent();
    incumbent.report(2_000_000, 0);
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (ProgressMonitor monitor =
        new ProgressMonitor(
            Console.plain(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err))) {
      Path file = Path.of(System.getProperty("project.root"), "gallery/Labyrinth.java");
      monitor.warnOfGrowth(PuzzleFile.load(file.toString(), InputFile.bytes(file.toString())));
      monitor.searching(1, incumbent, 1_000_000_000L);
      monitor.searching(1, incumbent, 6_000_000_000L);
      assertThat(err.size()).isZero();
      for (int seconds = 7; seconds <= 8; seconds++) {
        incumbent.report(seconds * 1_000_000L, 0);
        monitor.searching(1, incumbent, seconds * 1_000_000_000L);
      }
    }
    assertThat(err.toString(UTF_8)).containsOnlyOnce("still growing").contains("--time-limit");
  }
}
