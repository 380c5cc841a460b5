package breadth.benchmarks;

import breadth.disk.ExternalSearch;
import breadth.examples.CensusRequest;
import breadth.search.Layer;
import breadth.search.Search;
import java.nio.file.Path;
import java.util.List;

/**
 * The library's census on disk. The arguments are {@code every} or {@code last}, for the layers to
 * keep; {@code tiles} or one of the examples' puzzles; and a folder.
 */
public final class DiskCensus {
  private DiskCensus() {}

  public static void main(String[] args) {
    List<String> puzzle = List.of(args).subList(1, args.length - 1);
    Search<Long> search =
        args[1].equals("tiles")
            ? PackedByHand.search()
            : CensusRequest.parse(puzzle).orElseThrow().search();
    ExternalSearch<Long> disk =
        ExternalSearch.onDisk(search.parallel(), Path.of(args[args.length - 1]));
    for (Layer layer :
        (args[0].equals("last") ? disk.keepingLastLayers() : disk).census().orElseThrow()) {
      System.out.println(layer.cost() + " " + layer.size());
    }
  }
}
