package breadth.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.disk.ExternalSearch;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;

/** The command line of {@code examples/run}. */
public final class Examples {
  private static final String USAGE =
      """
      Usage: examples/run jugs            measure 4 litres
             examples/run cube TURN...    undo a scramble of U, R and F turns, such as R U2 "F'"
             examples/run fifteen         solve each 15-puzzle on standard input: 16 numbers to a line
             examples/run sliding W H     states at each depth; up to 16 cells
             examples/run pancake N       the same for a stack of up to 16 pancakes
             examples/run hanoi N         the same for up to 31 discs on four pegs
      The last three take:
        --depth N        stop at this depth
        --disk DIR       keep the layers in this folder, and resume from it
        --spark MASTER   search on Spark, such as local[2]; with --disk, DIR is shared by the cluster
      """;

  private Examples() {}

  public static void main(String[] args) {
    String name = args.length == 0 ? "" : args[0];
    List<String> rest = List.of(args).subList(Math.min(1, args.length), args.length);
    if (name.equals("jugs") && rest.isEmpty()) {
      WaterJugs.main(args);
    } else if (name.equals("cube") && PocketCube.TURNS.containsAll(rest)) {
      cube(rest);
    } else if (name.equals("fifteen") && rest.isEmpty()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      System.exit(FifteenCommand.run(in.lines().iterator(), System.out, System.err));
    } else {
      System.exit(
          CensusRequest.parse(List.of(args))
              .filter(request -> request.master().isEmpty())
              .map(Examples::census)
              .orElseGet(Examples::usage));
    }
  }

  /** Prints the usage, and returns the exit status. */
  public static int usage() {
    System.err.print(USAGE);
    return 2;
  }

  private static int census(CensusRequest request) {
    return request
        .folder()
        .map(Path::of)
        .map(
            folder ->
                CensusPrinter.beyondMemory(
                    request, search -> ExternalSearch.onDisk(search, folder)))
        .orElseGet(() -> CensusPrinter.inMemory(request));
  }

  private static void cube(List<String> scramble) {
    long cube = PocketCube.SOLVED;
    for (String turn : scramble) {
      cube = PocketCube.turn(cube, PocketCube.TURNS.indexOf(turn));
    }
    System.out.println(
        String.join(" ", PocketCube.solve(cube).moves(PocketCube.TURNS.toArray(String[]::new))));
  }
}
