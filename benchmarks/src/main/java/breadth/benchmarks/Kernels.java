package breadth.benchmarks;

import breadth.puzzle.override.Incumbent;
import breadth.puzzles.catalog.Catalog;
import breadth.search.Costs;
import breadth.search.Limits;
import breadth.toolkit.generate.Inputs;
import breadth.toolkit.rules.Game;
import breadth.toolkit.rules.Problem;
import breadth.toolkit.solve.RulesSearch;
import breadth.toolkit.solve.Solution;
import breadth.toolkit.solve.Solver;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Times the built-in puzzles' own solvers: whole runs under a limit and with {@code --json} against
 * a plain run, and then in this process against a search of the rules.
 */
public final class Kernels {
  private static final String BREADTH = System.getProperty("breadth", "./breadth");
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final Limits NONE = Limits.defaults();
  private static final int RUNS = 5;
  private static final long NANOS_PER_RUN = 200_000_000;
  private static final List<List<String>> OPTIONS =
      List.of(List.of(), List.of("--time-limit=60", "--memory-limit=512"), List.of("--json"));

  /** So many seeded random boards, each a square with this side. */
  private record Boards(String name, int count, int side) {
    Problem puzzle() {
      return Problem.of(
          Catalog.puzzles().stream()
              .filter(puzzle -> puzzle.name().equals(name))
              .findFirst()
              .orElseThrow());
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%-16s %6d of %-10s", name, count, side + "x" + side);
    }
  }

  private Kernels() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    timeRuns(new Boards("bloxorz", 200, 500));
    timeRuns(new Boards("circuit", 200, 500));
    timeRuns(new Boards("matrix-distance", 1, 1000));
    timeRuns(new Boards("nightmare", 200, 799));
    timeRuns(new Boards("pushing-boxes", 20_000, 20));
    timeAgainstRules(new Boards("bloxorz", 3, 500));
    timeAgainstRules(new Boards("circuit", 3, 500));
    timeAgainstRules(new Boards("matrix-distance", 1, 1000));
    // The rules of these have too many states for larger boards.
    timeAgainstRules(new Boards("nightmare", 10, 30));
    timeAgainstRules(new Boards("pushing-boxes", 20, 20));
    timeAgainstRules(new Boards("sokoban", 20, 8));
  }

  private static void timeRuns(Boards boards) throws IOException, InterruptedException {
    Path input = Files.createTempFile("breadth-", ".in");
    input.toFile().deleteOnExit();
    Processes.write(boards.puzzle(), boards.count, boards.side, input);
    double[] best = new double[OPTIONS.size()];
    Arrays.fill(best, Double.MAX_VALUE);
    for (int run = 0; run < RUNS; run++) {
      for (int i = 0; i < best.length; i++) {
        List<String> command =
            new ArrayList<>(List.of(BREADTH, "solve", boards.name, input.toString()));
        command.addAll(OPTIONS.get(i));
        ProcessBuilder process = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD);
        best[i] = Math.min(best[i], Processes.seconds(process));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s plain %6.3f s  under limits %5.2fx  --json %5.2fx%n",
        boards,
        best[0],
        best[1] / best[0],
        best[2] / best[0]);
  }

  private static void timeAgainstRules(Boards boards) {
    Problem puzzle = boards.puzzle();
    Inputs inputs = new Inputs(puzzle, 1);
    List<Game<?, ?>> games = new ArrayList<>();
    for (int i = 0; i < boards.count; i++) {
      games.addAll(
          puzzle.read(inputs.exactly(Inputs.RANDOM, List.of(boards.side, boards.side)).text()));
    }
    double rules = nanosEach(games, Kernels::searchRules);
    double answer = nanosEach(games, game -> Solver.result(game, NONE).answer());
    double solution =
        nanosEach(games, game -> Solver.solve(game, NONE).answer().ifPresent(Solution::evidence));
    System.out.printf(
        Locale.ROOT,
        "%s rules %7.2f ms a board  gain on the answer %6.1fx  with its evidence %6.1fx%n",
        boards,
        rules / 1e6,
        rules / answer,
        rules / solution);
  }

  private static <S> void searchRules(Game<?, S> game) {
    RulesSearch<?, S> search = RulesSearch.of(game, game.starts(), NONE, new Incumbent());
    if (game.answer().needsGoal()) {
      search.routeToAny(game::isGoal).answer();
    } else {
      search.ask(Costs.UNIT, all -> all.census().answer());
    }
  }

  /** This thread's CPU time for each board, in the best run. */
  private static double nanosEach(List<Game<?, ?>> games, Consumer<Game<?, ?>> solve) {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < RUNS; run++) {
      long began = CLOCK.getCurrentThreadCpuTime();
      long spent = 0;
      int solved = 0;
      for (; spent < NANOS_PER_RUN; solved += games.size()) {
        games.forEach(solve);
        spent = CLOCK.getCurrentThreadCpuTime() - began;
      }
      best = Math.min(best, (double) spent / solved);
    }
    return best;
  }
}
