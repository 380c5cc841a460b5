package breadth.cli.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.cli.console.Console;
import breadth.puzzle.override.Incumbent;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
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
}
