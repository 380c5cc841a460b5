package breadth.benchmarks;

import breadth.disk.TableFile;
import breadth.examples.Fifteen;
import breadth.examples.FifteenCommand;
import breadth.search.IndexTable;
import breadth.search.Search;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * Solves a file of 15-puzzles in five ways, each in a new JVM, and prints how they compare. The
 * times include the start of the JVM, and building or opening the tables.
 */
public final class FifteenPuzzle {
  private record Run(double cpu, double wall, String lengths) {}

  private FifteenPuzzle() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 4) {
      solve(args[2], positions(args[0], args[1]), Path.of(args[3]));
      return;
    }
    if (args.length == 0) {
      System.err.println("Usage: benchmarks/run fifteen FILE [COUNT]");
      System.exit(2);
    }
    Path folder = Files.createTempDirectory("fifteen");
    try {
      compare(List.of(args[0], args.length > 1 ? args[1] : "1000000"), folder);
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }

  private static void compare(List<String> input, Path folder)
      throws IOException, InterruptedException {
    run("save", "1g", input, folder);
    Run built = run("built", "1g", input, folder);
    Run one = run("one", "1g", input, folder);
    Run two = run("two", "1g", input, folder);
    Run bare = run("bare", "1g", input, folder);
    Run rival = run("astar", "3g", input, folder);
    if (Stream.of(built, one, two, bare, rival).map(Run::lengths).distinct().count() != 1) {
      throw new IllegalStateException("the searches disagree about the lengths");
    }
    long moves = Arrays.stream(built.lengths.split(" ", -1)).mapToLong(Long::parseLong).sum();
    System.out.printf("All five agree on every length: %d moves in all.%n", moves);
    System.out.printf("IDA* / A*, CPU with the build:      %.2f%n", built.cpu / rival.cpu);
    System.out.printf("IDA* / bare loop, CPU, saved tables: %.2f%n", one.cpu / bare.cpu);
    System.out.printf("one thread / two, time, saved tables: %.2f%n", one.wall / two.wall);
  }

  private static Run run(String way, String heap, List<String> input, Path folder)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx" + heap, "-cp", System.getProperty("java.class.path")));
    command.add(FifteenPuzzle.class.getName());
    command.addAll(input);
    command.addAll(List.of(way, folder.toString()));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<String> lines = process.inputReader().lines().toList();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(way + " failed");
    }
    double wall = (double) (System.nanoTime() - start) / 1e9;
    Run run = new Run(Double.parseDouble(lines.get(1)), wall, lines.get(0));
    System.out.printf("%-6s %6.1f s of CPU %6.1f s%n", way, run.cpu, run.wall);
    return run;
  }

  private static long[] positions(String file, String count) throws IOException {
    return Files.readAllLines(Path.of(file)).stream()
        .map(FifteenCommand::tiles)
        .filter(tiles -> tiles.length > 0 && Fifteen.isSolvable(tiles))
        .limit(Long.parseLong(count))
        .mapToLong(Fifteen::state)
        .toArray();
  }

  private static void solve(String way, long[] positions, Path folder) {
    List<IndexTable> tables = new ArrayList<>();
    boolean isSaved = List.of("one", "two", "bare").contains(way);
    Search<Long> search =
        Fifteen.search(
            Fifteen.bound(
                patterns -> {
                  Path file = folder.resolve(tables.size() + ".table");
                  IndexTable table =
                      isSaved
                          ? TableFile.openWithUnchangedRules(patterns, file)
                          : IndexTable.of(patterns).orElseThrow();
                  if (way.equals("save")) {
                    TableFile.save(table, file);
                  }
                  tables.add(table);
                  return table;
                }));
    LongUnaryOperator solver =
        switch (way) {
          case "save" -> position -> 0;
          case "bare" -> new BareFifteen(tables)::solve;
          case "astar" -> solver(aStar(tables));
          default -> solver(search.threads(way.equals("two") ? 2 : 1));
        };
    System.out.println(
        String.join(" ", Arrays.stream(positions).map(solver).mapToObj(Long::toString).toList()));
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    System.out.println((double) system.getProcessCpuTime() / 1e9);
  }

  private static LongUnaryOperator solver(Search<Long> search) {
    return position -> search.from(position).routeTo(Fifteen.GOAL).orElseThrow().cost();
  }

  /** The textbook search: A* on the sum of the three tables, with no mirror image. */
  private static Search<Long> aStar(List<IndexTable> tables) {
    Iterator<IndexTable> next = tables.iterator();
    return Search.ofLongs((cells, moves) -> Fifteen.moves(cells, 16, moves))
        .guidedBy(Fifteen.bound(patterns -> next.next()));
  }
}
