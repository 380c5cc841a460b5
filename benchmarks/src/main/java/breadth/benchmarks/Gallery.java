package breadth.benchmarks;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times whole runs of {@code breadth solve} on the gallery's files, once they are compiled, as a
 * multiple of a built-in puzzle's run. Each figure is the best of several runs, taken in turns.
 */
public final class Gallery {
  private static final String BREADTH = System.getProperty("breadth", "./breadth");
  private static final Path ROOT = Path.of(BREADTH).toAbsolutePath().resolveSibling("");
  private static final int RUNS = 10;

  private Gallery() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Map<String, List<String>> commands = new LinkedHashMap<>();
    commands.put("bloxorz, its sample", solve("bloxorz", ROOT.resolve("samples/bloxorz.txt")));
    try (Stream<Path> files = Files.list(ROOT.resolve("gallery"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).sorted().toList()) {
        String name = file.getFileName().toString().replace(".java", "");
        commands.put(
            name + ", its sample", solve(file.toString(), file.resolveSibling(name + ".txt")));
      }
    }
    String labyrinth = ROOT.resolve("gallery/Labyrinth.java").toString();
    for (String kind : List.of("random", "maze", "longest")) {
      File board = File.createTempFile("breadth-", ".in");
      board.deleteOnExit();
      Processes.seconds(
          new ProcessBuilder(BREADTH, "generate", labyrinth, "--size", "1000x1000", "--kind", kind)
              .redirectOutput(board));
      commands.put("Labyrinth, 1000x1000 " + kind, solve(labyrinth, board.toPath()));
    }
    Map<String, Double> best = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (Map.Entry<String, List<String>> command : commands.entrySet()) {
        best.merge(
            command.getKey(),
            Processes.seconds(
                new ProcessBuilder(command.getValue()).redirectOutput(Redirect.DISCARD)),
            Math::min);
      }
    }
    double builtIn = best.values().iterator().next();
    best.forEach(
        (name, seconds) ->
            System.out.printf(
                Locale.ROOT, "%-30s %6.3f s  %5.2fx%n", name, seconds, seconds / builtIn));
  }

  private static List<String> solve(String puzzle, Path input) {
    return List.of(BREADTH, "solve", puzzle, input.toString());
  }
}
