package breadth.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The time that a running program answers for: what it spends computing, and what it spends asleep
 * or waiting of its own accord. The time that it waits for a busy processor is the machine's.
 */
final class RunClock {
  private static final long SAMPLE_NANOS = Duration.ofMillis(50).toNanos();

  private final ProcessHandle root;
  private final long began = System.nanoTime();
  private final Map<Long, Long> computingByProcess = new HashMap<>();
  private long sampled = began;
  private long computing;
  private long asleep;

  RunClock(ProcessHandle root) {
    this.root = root;
  }

  /** Looks at the program's processes, unless that was done a moment ago. */
  void sample() {
    long now = System.nanoTime();
    if (now - sampled < SAMPLE_NANOS) {
      return;
    }
    List<ProcessHandle> processes = Stream.concat(Stream.of(root), root.descendants()).toList();
    long before = computing;
    for (ProcessHandle process : processes) {
      long used = process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
      computingByProcess.merge(process.pid(), used, Math::max);
    }
    computing = computingByProcess.values().stream().mapToLong(used -> used).sum();
    // Only Linux shows who is waiting for a processor. Elsewhere the sign is some progress.
    boolean isAwake =
        new File("/proc/self/task").exists()
            ? processes.stream().anyMatch(RunClock::hasThreadAwake)
            : computing > before;
    // One look says little about a long stretch, in which Breadth itself was held up.
    asleep += isAwake ? 0 : Math.min(now - sampled, 2 * SAMPLE_NANOS);
    sampled = now;
  }

  /** As of the last sample. Threads that work side by side count once. */
  Duration charged() {
    return Duration.ofNanos(Math.min(sampled - began, computing + asleep));
  }

  /** For a run that has just ended: the time since the last sample counts too. */
  Duration total() {
    return charged().plusNanos(Math.min(System.nanoTime() - sampled, 2 * SAMPLE_NANOS));
  }

  /** By the clock on the wall. */
  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - began);
  }

  private static boolean hasThreadAwake(ProcessHandle process) {
    File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
    return threads != null && Stream.of(threads).anyMatch(RunClock::isAwake);
  }

  /** The state follows the name, which is in brackets. R is ready to run; D waits for the disk. */
  private static boolean isAwake(File thread) {
    try {
      String stat = Files.readString(new File(thread, "stat").toPath(), ISO_8859_1);
      return stat.substring(stat.lastIndexOf(')') + 1).matches("(?s) [RD] .*");
    } catch (IOException ended) {
      return false;
    }
  }
}
