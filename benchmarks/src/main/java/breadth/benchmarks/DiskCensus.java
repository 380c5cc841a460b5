package breadth.benchmarks;

import breadth.disk.ExternalSearch;
import breadth.examples.CensusRequest;
import breadth.search.Layer;
import breadth.search.LongMoves;
import breadth.search.Search;
import java.nio.file.Path;
import java.util.List;

/**
 * The library's census on disk. The arguments are {@code every} or {@code last}, for the layers to
 * keep; {@code tiles}, {@code box} or one of the examples' puzzles; and a folder.
 */
public final class DiskCensus {
  /** A walk from corner to corner takes 797 steps. */
  private static final int[] BOX = {400, 200, 200};

  private DiskCensus() {}

  public static void main(String[] args) {
    List<String> puzzle = List.of(args).subList(1, args.length - 1);
    Search<Long> search =
        switch (args[1]) {
          case "tiles" -> PackedByHand.search();
          case "box" -> Search.ofLongs(DiskCensus::stepsInBox).from(0L);
          default -> CensusRequest.parse(puzzle).orElseThrow().search();
        };
    ExternalSearch<Long> disk =
        ExternalSearch.onDisk(search.parallel(), Path.of(args[args.length - 1]));
    for (Layer layer :
        (args[0].equals("last") ? disk.keepingLastLayers() : disk).census().orElseThrow()) {
      System.out.println(layer.cost() + " " + layer.size());
    }
  }

  /** A cell has ten bits for each axis. */
  private static void stepsInBox(long cell, LongMoves moves) {
    for (int axis = 0; axis < BOX.length; axis++) {
      long step = 1L << (10 * axis);
      long place = (cell >> (10 * axis)) & 1023;
      if (place > 0) {
        moves.add(cell - step);
      }
      if (place < BOX[axis] - 1) {
        moves.add(cell + step);
      }
    }
  }
}
