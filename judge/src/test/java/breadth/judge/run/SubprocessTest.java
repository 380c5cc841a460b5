package breadth.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.toolkit.check.Verdict.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose fault it is when a run takes long. */
@EnabledOnOs(OS.LINUX)
class SubprocessTest {
  private static final String SPIN = "while :; do :; done";

  private static Kind ending(int limitMillis, String... command) {
    try (Subprocess program = new Subprocess(List.of(command), environment -> {})) {
      return program.run(new byte[0], Duration.ofMillis(limitMillis)).ending().kind();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SPIN,
        "sleep 300",
        "sh -c '" + SPIN + "' | cat",
        "while :; do sleep 0.01; done",
        "kill -STOP $$"
      })
  void aProgramThatComputesOrWaitsForEverTimesOut(String script) {
    assertThat(ending(200, "sh", "-c", script)).isEqualTo(Kind.TIME_OUT);
  }

  /** The program needs 0.1 s of a processor, and shares one with nine others. */
  @Test
  void aProgramIsNotBlamedForTheMachinesLoad() throws IOException {
    String onOneProcessor =
        "exec taskset -c \"$(taskset -cp $$ | sed 's/.*[^0-9]//')\" sh -c \"$0\"";
    String work =
        "until read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$$/stat;"
            + " [ $((user + system)) -ge 10 ]; do :; done";
    List<Process> load = new ArrayList<>();
    try {
      while (load.size() < 9) {
        load.add(new ProcessBuilder("sh", "-c", onOneProcessor, SPIN).start());
      }
      assertThat(ending(500, "sh", "-c", onOneProcessor, work)).isEqualTo(Kind.RIGHT);
    } finally {
      load.forEach(Process::destroyForcibly);
    }
  }
}
