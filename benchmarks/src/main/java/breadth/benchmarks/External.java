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
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * Times whole runs of searches on disk: of a puzzle file beside the library, of the library's two
 * modes, and beside memory and Spark. It watches the size of their work folders. A census in memory
 * runs on one core, where it takes the least CPU time.
 */
public final class External {
  private static final Path ROOT =
      Path.of(System.getProperty("breadth", "./breadth")).resolveSibling(".");
  private static final String ONE_CORE = "-XX:ActiveProcessorCount=1";
  private static final String FOLDER = "FOLDER";
  private static final long MILLIS_BETWEEN_LOOKS = 20;

  /** The goal has other tiles than the start, so the whole space is searched. */
  private static final String BOARD = "AAABBBCCDEFx AAAABBCCDEFx\n";

  private record Timing(List<String> output, double cpuSeconds) {
    long states() {
      return output.stream().mapToLong(line -> Long.parseLong(line.split(" ", -1)[1])).sum();
    }
  }

  private External() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    puzzleFile();
    for (String deep : List.of("hanoi 13", "box")) {
      Timing last = time("the last layers, " + deep, library("last " + deep));
      compare(time("every layer, " + deep, library("every " + deep)), last);
    }
    Timing small = example("-Xmx64m", "sliding 4 3 --disk " + FOLDER);
    compare(example(ONE_CORE, "sliding 4 3"), small);
    Timing large = example("-Xmx128m", "sliding 4 4 --depth 27 --disk " + FOLDER);
    compare(example("-Xmx1g", "sliding 4 4 --depth 27 --spark local[2] --disk " + FOLDER), large);
  }

  private static void puzzleFile() throws IOException, InterruptedException {
    Path board = Files.writeString(Files.createTempFile("breadth-", ".txt"), BOARD);
    List<String> solve =
        List.of(
            ROOT.resolve("breadth").toString(),
            "solve",
            ROOT.resolve("benchmarks/puzzles/SlideRecord.java").toString(),
            board.toString());
    // A first run does any building and compiling.
    Processes.seconds(new ProcessBuilder(solve).redirectOutput(Redirect.DISCARD));
    Timing library = time("the library, on longs packed by hand", library("every tiles"));
    ProcessBuilder onDisk = new ProcessBuilder(new ArrayList<>(solve));
    onDisk.command().addAll(List.of("--disk", FOLDER));
    Timing file = time("solve SlideRecord.java --disk", onDisk);
    Files.delete(board);
    printRatio(file.cpuSeconds() / library.cpuSeconds(), file.output().equals(List.of("-1")));
  }

  private static void compare(Timing other, Timing base) {
    System.out.printf(
        Locale.ROOT, "    %,d states to depth %d%n", base.states(), base.output().size() - 1);
    printRatio(other.cpuSeconds() / base.cpuSeconds(), other.output().equals(base.output()));
  }

  private static void printRatio(double ratio, boolean agrees) {
    System.out.printf(
        Locale.ROOT,
        "    %.2f times the CPU time of the run before%s%n%n",
        ratio,
        agrees ? "" : "  THE ANSWERS DIFFER");
  }

  /** {@link DiskCensus}, with the options that the launcher gives Java. */
  private static ProcessBuilder library(String line) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@" + ROOT.resolve("cli/src/bin/jvm.options"),
            "-XX:+UseTransparentHugePages",
            "-cp",
            System.getProperty("java.class.path"),
            DiskCensus.class.getName());
    return with(builder, line + " " + FOLDER);
  }

  private static Timing example(String javaOptions, String line)
      throws IOException, InterruptedException {
    String launcher = ROOT.resolve("examples/run").toString();
    // A first, tiny run does any building.
    Processes.seconds(
        with(
                new ProcessBuilder(launcher),
                "sliding 1 1" + (line.contains("--spark") ? " --spark local" : ""))
            .redirectOutput(Redirect.DISCARD));
    ProcessBuilder builder = with(new ProcessBuilder(launcher), line);
    builder.environment().put("JAVA_OPTS", javaOptions);
    return time("examples/run " + line + " (" + javaOptions + ")", builder);
  }

  /** The word {@link #FOLDER} in the command stands for a new folder. */
  private static Timing time(String name, ProcessBuilder builder)
      throws IOException, InterruptedException {
    Path output = Files.createTempFile("breadth-", ".out");
    File folder = Files.createTempDirectory("breadth-").toFile();
    builder.command().replaceAll(word -> word.equals(FOLDER) ? folder.toString() : word);
    long began = System.nanoTime();
    Process process =
        builder.redirectOutput(output.toFile()).redirectError(Redirect.DISCARD).start();
    Duration cpu = Duration.ZERO;
    long peak = 0;
    while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      peak = Math.max(peak, bytes(folder));
    }
    double seconds = (double) (System.nanoTime() - began) / 1e9;
    Timing timing = new Timing(Files.readAllLines(output), (double) cpu.toMillis() / 1e3);
    long left = bytes(folder);
    FileUtils.deleteDirectory(folder);
    Files.delete(output);
    if (process.exitValue() != 0) {
      throw new IOException(name + " ended with status " + process.exitValue());
    }
    System.out.printf(
        Locale.ROOT,
        "%s%n    %.1f s, CPU %.1f s; folder at most %,d bytes, at last %,d%n",
        name,
        seconds,
        timing.cpuSeconds(),
        peak,
        left);
    return timing;
  }

  private static ProcessBuilder with(ProcessBuilder builder, String words) {
    builder.command().addAll(List.of(words.split(" ", -1)));
    return builder;
  }

  /** Files may come and go meanwhile. */
  private static long bytes(File file) {
    File[] files = file.listFiles();
    return files == null ? file.length() : Arrays.stream(files).mapToLong(External::bytes).sum();
  }
}
