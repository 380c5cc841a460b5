package breadth.examples;

import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.Search;
import breadth.search.StoppedException;
import java.util.List;
import java.util.Locale;

/** The command line of {@code examples/run}. */
public final class Main {
  private static final String USAGE =
      """
      Usage: examples/run jugs            measure 4 litres
             examples/run sliding W H     states at each depth; up to 16 cells
             examples/run pancake N       stacks at each depth; up to 13 pancakes
             examples/run cube TURN...    undo a scramble of U, R and F turns, such as R U2 "F'"
      """;

  /** With more, two bits for each state would be gigabytes. */
  private static final int MOST_CELLS_NUMBERED = 13;

  private Main() {}

  public static void main(String[] args) {
    String name = args.length == 0 ? "" : args[0];
    List<String> rest = List.of(args).subList(Math.min(1, args.length), args.length);
    List<Integer> numbers =
        rest.stream().map(word -> word.matches("[1-9]\\d?") ? Integer.parseInt(word) : 99).toList();
    if (name.equals("jugs") && rest.isEmpty()) {
      WaterJugs.main(args);
    } else if (name.equals("sliding")
        && rest.size() == 2
        && numbers.get(0) * numbers.get(1) <= 16) {
      sliding(numbers.get(0), numbers.get(1));
    } else if (name.equals("pancake") && rest.size() == 1 && numbers.get(0) <= 13) {
      finish(printing(new Pancakes(numbers.get(0)).search()).census());
    } else if (name.equals("cube") && PocketCube.TURNS.containsAll(rest)) {
      cube(rest);
    } else {
      System.err.print(USAGE);
      System.exit(2);
    }
  }

  private static void sliding(int width, int height) {
    finish(
        width * height <= MOST_CELLS_NUMBERED
            ? printing(new NumberedSlidingPuzzle(width, height).search()).census()
            : printing(new SlidingPuzzle(width, height).search()).reversibleCensus());
  }

  private static void cube(List<String> scramble) {
    long cube = PocketCube.SOLVED;
    for (String turn : scramble) {
      cube = PocketCube.turn(cube, PocketCube.TURNS.indexOf(turn));
    }
    System.out.println(
        String.join(" ", PocketCube.solve(cube).moves(PocketCube.TURNS.toArray(String[]::new))));
  }

  private static Search<Long> printing(Search<Long> search) {
    long began = System.nanoTime();
    return search
        .parallel()
        .onLayer(
            layer -> {
              double seconds = (double) (System.nanoTime() - began) / 1e9;
              System.out.println(layer.cost() + " " + layer.size());
              System.err.printf(
                  Locale.ROOT,
                  "depth %d: %,d states in %.1f s, %,.0f a second%n",
                  layer.cost(),
                  layer.total(),
                  seconds,
                  (double) layer.total() / seconds);
            });
  }

  private static void finish(Outcome<List<Layer>> census) {
    try {
      census.orElseThrow();
    } catch (StoppedException e) {
      System.err.println(e.getMessage());
      System.exit(3);
    }
  }
}
