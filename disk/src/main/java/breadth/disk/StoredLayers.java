package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.Cursors;
import breadth.disk.block.RadixSort;
import breadth.disk.block.Range;
import breadth.disk.engine.DiskBudget;
import breadth.disk.engine.Engine;
import breadth.disk.folder.Hashes;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.LayerPart;
import breadth.disk.folder.LayerRecord;
import breadth.disk.folder.PartWriter;
import breadth.disk.folder.SearchIdentity;
import breadth.disk.folder.Storage;
import breadth.disk.folder.WorkFolder;
import breadth.disk.step.LayerStep;
import breadth.disk.step.Partitions;
import breadth.disk.step.Sample;
import breadth.search.Layer;
import breadth.search.PackedSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Goes through a search's layers: first those that its folder holds, and then new ones. */
final class StoredLayers<S> implements Closeable {
  /** A deep search would otherwise open a file of every earlier layer for each new one. */
  private static final int MOST_VISITED_SETS = 64;

  private static final int STATES_BEFORE_SAMPLING = 1 << 16;
  private static final int ONE_IN = 256;

  final PackedSearch<S> search;
  final Engine engine;
  final WorkFolder folder;
  final List<Layer> census = new ArrayList<>();

  private final DiskBudget budget;
  private final DiskSettings settings;
  private final FolderCheck check;
  private final long[] starts;
  private final int startsEnd;
  private long total;
  private boolean hasTakenOver;

  StoredLayers(
      PackedSearch<S> search, Storage storage, Engine.Factory engines, DiskSettings settings)
      throws IOException {
    this.search = search;
    this.settings = settings;
    budget = new DiskBudget(search, settings.maxDiskBytes());
    engine = engines.start(search, budget);
    int words = search.space().words();
    starts = search.starts();
    startsEnd = RadixSort.distinct(starts, starts.length, words, new long[starts.length]);
    long hash = Hashes.ofSet(starts, startsEnd, words);
    folder =
        new WorkFolder(
            storage, new SearchIdentity(search.space(), hash, settings.keepsEveryLayer()));
    check = new FolderCheck(folder, search.space(), engine);
    check.checkSamples();
  }

  /** Moves on to the next layer. False if there is none, or none is wanted. */
  boolean advance() throws IOException {
    int depth = census.size();
    if (depth == 0) {
      check.checkFiles();
    }
    if (depth <= search.within()) {
      obtain(depth);
    }
    if (depth > search.within() || folder.layer(depth).size() == 0) {
      if (!settings.keepsEveryLayer()) {
        check.checkReversible(depth);
      }
      return false;
    }
    search.beginLayer(depth);
    total += folder.layer(depth).size();
    census.add(new Layer(depth, folder.layer(depth).size(), total));
    search.endLayer(census.get(depth));
    return true;
  }

  private void obtain(int depth) throws IOException {
    if (depth == folder.layers()) {
      search.beginLayer(depth);
      if (!hasTakenOver) {
        folder.takeOver();
        hasTakenOver = true;
      }
    }
    // Another search may have added layers just before it lost the folder.
    if (depth < folder.layers()) {
      if (depth > 0 && settings.checksEveryMove()) {
        check.checkEveryMove(depth - 1);
      }
      return;
    }
    budget.set(folder.bytes());
    LayerRecord layer = depth == 0 ? storeStarts() : findLayer(depth);
    // What a cluster has written is counted only now.
    budget.set(folder.bytes() + layer.bytes());
    folder.commit(layer, budget);
  }

  /** The depth of the layer that was reached last, or -1. */
  int depth() {
    return census.size() - 1;
  }

  /** A layer's states, for the caller's own thread. */
  Cursor read(int depth) {
    return folder.files().read(folder.layer(depth).parts(), Range.ALL, budget);
  }

  private LayerRecord storeStarts() throws IOException {
    try (PartWriter part = folder.files().write(0, budget)) {
      part.add(starts, 0, startsEnd);
      return new LayerRecord(part.finish(), 0, 0, true, List.of());
    }
  }

  private LayerRecord findLayer(int depth) throws IOException {
    List<LayerPart> frontier = folder.layer(depth - 1).parts();
    List<List<LayerPart>> visited = folder.visited();
    Sample moves = Sample.ofMoves(frontier, search.space());
    LayerStep.Result next =
        engine.advance(
            new LayerStep(
                search.space(),
                folder.files(),
                depth,
                frontier,
                visited,
                Partitions.of(moves, search.space(), engine.capacity()),
                engine.capacity(),
                triesOneIn()));
    List<LayerPart> union = List.of();
    if (visited.size() >= MOST_VISITED_SETS && !next.parts().isEmpty()) {
      List<List<LayerPart>> sets = new ArrayList<>(visited);
      sets.add(next.parts());
      union = unite(sets, depth);
    }
    return new LayerRecord(next.parts(), next.moves(), moves.checksum(), triesOneIn() == 1, union);
  }

  /** A count that is cut off never has a whole checksum, so it tries every move instead. */
  private int triesOneIn() {
    if (settings.keepsEveryLayer()) {
      return 0;
    }
    return total <= STATES_BEFORE_SAMPLING || search.within() != Long.MAX_VALUE ? 1 : ONE_IN;
  }

  private List<LayerPart> unite(List<List<LayerPart>> sets, int depth) throws IOException {
    LayerFiles files = folder.files();
    Sample states = Sample.ofStates(sets.stream().flatMap(List::stream).toList());
    Partitions partitions = Partitions.ranges(states, files.words(), engine.capacity());
    return engine.run(
        partitions.count(),
        (partition, monitor) -> {
          Range range = partitions.range(partition);
          try (Cursors cursors = files.readAll(sets, range, monitor);
              PartWriter part = files.write(depth, monitor)) {
            cursors.mergeTo(part);
            return part.finish();
          }
        });
  }

  @Override
  public void close() throws IOException {
    if (hasTakenOver) {
      folder.sweep();
    }
  }
}
