package breadth.benchmarks;

import breadth.puzzle.Framing;
import breadth.puzzles.catalog.Catalog;
import breadth.sokoban.Sokoban;
import breadth.toolkit.builtin.BuiltIn;
import breadth.toolkit.generate.FormatShape;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.rules.Problem;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Times whole runs of {@code breadth solve} on seeded random boards, and of any other command in
 * turns with it. Each figure is the best of several runs, and every output is checked.
 */
public final class Processes {
  private static final String BREADTH = System.getProperty("breadth", "./breadth");
  private static final int RUNS = 5;
  private static final int SMALL_SIDE = 10;

  private final Problem puzzle;
  private final List<String> other;
  private final Path input;
  private final Path output;

  private Processes(Problem puzzle, List<String> other, Path input, Path output) {
    this.puzzle = puzzle;
    this.other = other;
    this.input = input;
    this.output = output;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    // A collection of levels is measured by how many are solved within a limit instead.
    List<Problem> puzzles =
        Catalog.puzzles().stream()
            .filter(
                puzzle ->
                    args.length == 0 ? !(puzzle instanceof Sokoban) : puzzle.name().equals(args[0]))
            .map(Problem::of)
            .toList();
    if (puzzles.isEmpty()) {
      System.err.println(
          "expected a puzzle: " + Catalog.puzzles().stream().map(BuiltIn::name).toList());
      System.exit(2);
    }
    Path input = Files.createTempFile("breadth-", ".in");
    Path output = Files.createTempFile("breadth-", ".out");
    input.toFile().deleteOnExit();
    output.toFile().deleteOnExit();
    for (Problem puzzle : puzzles) {
      new Processes(
              puzzle, List.of(args).subList(Math.min(1, args.length), args.length), input, output)
          .timeAll();
    }
  }

  private void timeAll() throws IOException, InterruptedException {
    int side = FormatShape.of(puzzle, List.of()).sides().get(0).most();
    if (!puzzle.framing().isSingle()) {
      time(side > 100 ? 200 : 20_000, side);
    }
    time(1, side);
    time(1, Math.min(side, SMALL_SIDE));
  }

  private void time(int boards, int side) throws IOException, InterruptedException {
    write(puzzle, boards, side, input);
    List<String> ours = List.of(BREADTH, "solve", puzzle.name());
    double oursBest = Double.MAX_VALUE;
    double otherBest = Double.MAX_VALUE;
    String verdicts = "";
    for (int run = 0; run < RUNS; run++) {
      oursBest = Math.min(oursBest, seconds(ours));
      verdicts += run == 0 && !isRight() ? "  BREADTH IS WRONG" : "";
      if (!other.isEmpty()) {
        otherBest = Math.min(otherBest, seconds(other));
        verdicts += run == 0 && !isRight() ? "  (the other's output is wrong)" : "";
      }
    }
    String beside =
        other.isEmpty()
            ? ""
            : String.format(
                Locale.ROOT, "  other %7.3f s  ratio %6.2f", otherBest, otherBest / oursBest);
    System.out.printf(
        Locale.ROOT,
        "%-16s %6d of %-10s breadth %6.3f s%s%s%n",
        puzzle.name(),
        boards,
        side + "x" + side,
        oursBest,
        beside,
        verdicts);
  }

  /** Writes a file of seeded random boards. */
  static void write(Problem puzzle, int boards, int side, Path input) throws IOException {
    Framing framing = puzzle.framing();
    Inputs inputs = new Inputs(puzzle, 1);
    try (Writer file = Files.newBufferedWriter(input)) {
      file.write(framing.header(boards));
      for (int i = 0; i < boards; i++) {
        file.write(inputs.exactly(Inputs.RANDOM, List.of(side, side)).text());
      }
      file.write(framing.footer());
    }
  }

  private double seconds(List<String> command) throws IOException, InterruptedException {
    return seconds(
        new ProcessBuilder(command).redirectInput(input.toFile()).redirectOutput(output.toFile()));
  }

  /** Runs a process, which must succeed. */
  static double seconds(ProcessBuilder builder) throws IOException, InterruptedException {
    long began = System.nanoTime();
    int status = builder.redirectError(Redirect.DISCARD).start().waitFor();
    if (status != 0) {
      throw new IOException(String.join(" ", builder.command()) + " ended with status " + status);
    }
    return (double) (System.nanoTime() - began) / 1e9;
  }

  private boolean isRight() throws IOException, InterruptedException {
    return new ProcessBuilder(BREADTH, "check", puzzle.name(), input.toString(), output.toString())
            .redirectOutput(Redirect.DISCARD)
            .start()
            .waitFor()
        == 0;
  }
}
