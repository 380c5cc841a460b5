package breadth.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A program and every process that it starts. One whose parent has died is no longer a descendant,
 * so all inherit a variable, by which Linux can still find them.
 */
final class ProcessTree {
  private static final String VARIABLE = "BREADTH_STRESS";
  private static final int MOST_ROUNDS = 50;

  private final String mark = UUID.randomUUID().toString();
  private @Nullable Process root;

  void start(ProcessBuilder builder) throws IOException {
    builder.environment().put(VARIABLE, mark);
    root = builder.start();
  }

  /** The one that was started last. */
  Process root() {
    return Objects.requireNonNull(root);
  }

  void kill() {
    if (root == null) {
      return;
    }
    if (root.isAlive()) {
      List<ProcessHandle> descendants = root.descendants().toList();
      root.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      root.onExit().join();
    }
    // Again and again, since one may start another just before it dies.
    List<ProcessHandle> strays = strays();
    for (int round = 0; round < MOST_ROUNDS && !strays.isEmpty(); round++, strays = strays()) {
      strays.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private List<ProcessHandle> strays() {
    return ProcessHandle.allProcesses().filter(this::isMarked).toList();
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      Path environment = Path.of("/proc", Long.toString(process.pid()), "environ");
      return Files.readString(environment, ISO_8859_1).contains(VARIABLE + "=" + mark);
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }
}
