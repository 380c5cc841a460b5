package breadth.benchmarks;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Times whole runs of the examples' censuses in memory, on disk and on Spark, and watches the size
 * of their work folders. A census in memory runs on one core, where it takes the least CPU time.
 */
public final class External {
  private static final Path ROOT =
      Path.of(System.getProperty("breadth", "./breadth")).resolveSibling(".");
  private static final String ONE_CORE = "-XX:ActiveProcessorCount=1";
  private static final String SPARK = " --spark local[2]";
  private static final long MILLIS_BETWEEN_LOOKS = 20;

  private record Timing(List<String> census, double cpuSeconds) {
    long states() {
      return census.stream().mapToLong(line -> Long.parseLong(line.split(" ", -1)[1])).sum();
    }
  }

  private External() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Timing small = time(ROOT, "-Xmx64m", "sliding 4 3 --disk");
    compare(time(ROOT, ONE_CORE, "sliding 4 3"), small);
    for (String checkout : args) {
      compare(time(Path.of(checkout), ONE_CORE, "sliding 4 3"), small);
    }
    Timing large = time(ROOT, "-Xmx128m", "sliding 4 4 --depth 27 --disk");
    compare(time(ROOT, ONE_CORE, "sliding 4 4 --depth 23"), large);
    compare(time(ROOT, "-Xmx1g", "sliding 4 4 --depth 27" + SPARK + " --disk"), large);
  }

  private static void compare(Timing other, Timing disk) {
    boolean agrees = disk.census().subList(0, other.census().size()).equals(other.census());
    System.out.printf(
        Locale.ROOT,
        "    a state takes %.2f times the CPU time that it takes on disk%s%n",
        other.cpuSeconds() / (double) other.states() * (double) disk.states() / disk.cpuSeconds(),
        agrees ? "" : "  THE COUNTS DIFFER");
  }

  /** A line that ends in --disk is given a new folder. */
  private static Timing time(Path checkout, String javaOptions, String line)
      throws IOException, InterruptedException {
    String launcher = checkout.resolve("examples/run").toString();
    // A first, tiny run does any building.
    Processes.seconds(
        command(launcher, "sliding 1 1" + (line.contains(SPARK) ? SPARK : ""))
            .redirectOutput(Redirect.DISCARD));
    Path output = Files.createTempFile("breadth-", ".out");
    File folder = Files.createTempDirectory("breadth-").toFile();
    ProcessBuilder builder = command(launcher, line).redirectOutput(output.toFile());
    if (line.endsWith("--disk")) {
      builder.command().add(folder.toString());
    }
    builder.environment().put("JAVA_OPTS", javaOptions);
    long began = System.nanoTime();
    Process process = builder.redirectError(Redirect.DISCARD).start();
    Duration cpu = Duration.ZERO;
    long peak = 0;
    while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      peak = Math.max(peak, bytes(folder));
    }
    double seconds = (double) (System.nanoTime() - began) / 1e9;
    Timing timing = new Timing(Files.readAllLines(output), (double) cpu.toMillis() / 1e3);
    long left = bytes(folder);
    for (File file : files(folder)) {
      Files.delete(file.toPath());
    }
    Files.delete(folder.toPath());
    Files.delete(output);
    if (process.exitValue() != 0) {
      throw new IOException(line + " ended with status " + process.exitValue());
    }
    System.out.printf(
        Locale.ROOT,
        "%s %s (%s)%n    %,d states, %.1f s, CPU %.1f s; folder at most %,d bytes, at last %,d%n",
        launcher,
        line,
        javaOptions,
        timing.states(),
        seconds,
        timing.cpuSeconds(),
        peak,
        left);
    return timing;
  }

  private static ProcessBuilder command(String launcher, String line) {
    List<String> words = new ArrayList<>(List.of(launcher));
    words.addAll(List.of(line.split(" ", -1)));
    return new ProcessBuilder(words);
  }

  private static long bytes(File folder) {
    return files(folder).stream().mapToLong(File::length).sum();
  }

  private static List<File> files(File folder) {
    return Arrays.asList(Objects.requireNonNull(folder.listFiles()));
  }
}
