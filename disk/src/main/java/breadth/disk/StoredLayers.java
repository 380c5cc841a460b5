package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.Cursors;
import breadth.disk.block.KeyTest;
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
import breadth.disk.step.MoveFinder;
import breadth.disk.step.Partitions;
import breadth.disk.step.Sample;
import breadth.search.Layer;
import breadth.search.PackedSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Goes through a search's layers: first those that its folder holds, and then new ones. It is for
 * Breadth's own modules, and may change.
 *
 * @param <S> the type of a state
 */
public final class StoredLayers<S> implements Closeable {
  /** A deep search would otherwise open a file of every earlier layer for each new one. */
  private static final int MOST_VISITED_SETS = 64;

  private static final int STATES_BEFORE_SAMPLING = 1 << 16;
  private static final int ONE_IN = 256;
  private static final int STATES_BETWEEN_CHECKS = 64;

  /** To list one move takes about as long as to read this many stored states. */
  private static final int READS_PER_MOVE = 3;

  final PackedSearch<S> search;
  final Engine engine;
  final WorkFolder folder;
  private final List<Layer> census = new ArrayList<>();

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
  public boolean advance() throws IOException {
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
  public int depth() {
    return census.size() - 1;
  }

  /** How many layers the folder holds. */
  public int stored() {
    return folder.layers();
  }

  /** The layers that have been reached. */
  public List<Layer> census() {
    return List.copyOf(census);
  }

  /** The least keys of a layer that pass a test, end to end, and at most so many of them. */
  public long[] least(int depth, KeyTest test, int most) throws IOException {
    LayerFiles files = folder.files();
    List<LayerPart> parts = folder.layer(depth).parts();
    List<long[]> found =
        engine.run(
            parts.size(),
            (part, monitor) -> {
              KeyTest.Check check = test.start();
              LongStream.Builder passed = LongStream.builder();
              try (Cursor states = files.read(List.of(parts.get(part)), Range.ALL, monitor)) {
                for (long done = 0, count = 0;
                    count < most && states.fill();
                    states.at += files.words()) {
                  if (++done % STATES_BETWEEN_CHECKS == 0) {
                    monitor.check();
                  }
                  if (check.passes(states.keys, states.at)) {
                    Arrays.stream(states.keys, states.at, states.at + files.words())
                        .forEach(passed);
                    count++;
                  }
                }
              }
              return List.of(passed.build().toArray());
            });
    return found.stream()
        .flatMapToLong(Arrays::stream)
        .limit((long) most * files.words())
        .toArray();
  }

  /**
   * For each depth, the least keys that are on a shortest route to some keys of the last layer. No
   * parent is stored, and moves need not be reversible, so each layer is searched for them.
   *
   * @param most how many to keep of each earlier layer
   */
  public List<long[]> traceBack(long[] ends, int most) throws IOException {
    List<long[]> layers = new ArrayList<>(List.of(ends));
    for (int depth = depth() - 1; depth >= 0; depth--) {
      long[] next = layers.get(layers.size() - 1);
      long[] keys = least(depth, MoveFinder.leadsToAny(next, search.space()), most);
      if (keys.length == 0) {
        throw new IllegalStateException(
            "the space no longer has a move that it listed before: it must be a pure function");
      }
      layers.add(keys);
    }
    Collections.reverse(layers);
    return layers;
  }

  /** A layer's states, for the caller's own thread. */
  public Cursor read(int depth) {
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
    Sample moves = Sample.ofMoves(frontier, search.space());
    // The proof lists the moves of the new layer, which the rules need not have at the last depth.
    boolean isProved =
        settings.keepsEveryLayer() && depth < search.within() && provesReversible(depth - 1, moves);
    List<List<LayerPart>> earlier = folder.visited(isProved || !settings.keepsEveryLayer());
    List<List<LayerPart>> visited = earlier;
    // Reversible layers make no union, so a one-way move may come after very many sets.
    List<LayerPart> scratch = List.of();
    while (visited.size() > 2 * MOST_VISITED_SETS) {
      List<LayerPart> united = unite(visited.subList(0, MOST_VISITED_SETS), depth);
      delete(scratch);
      scratch = united;
      visited = new ArrayList<>(visited.subList(MOST_VISITED_SETS, visited.size()));
      visited.add(0, united);
    }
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
    if (earlier.size() >= MOST_VISITED_SETS && !next.parts().isEmpty()) {
      List<List<LayerPart>> sets = new ArrayList<>(visited);
      sets.add(next.parts());
      union = unite(sets, depth);
    }
    delete(scratch);
    return new LayerRecord(
        next.parts(), next.moves(), moves.checksum(), isProved || triesOneIn() == 1, union);
  }

  /**
   * If every move from a layer can be undone, none leads back past the layer before, and the older
   * ones need not be read. The moves are tried only where that is quicker than the reading.
   */
  private boolean provesReversible(int depth, Sample moves) throws IOException {
    double movesBack = moves.weight() * moves.weight() / (double) folder.layer(depth).size();
    return (double) total > READS_PER_MOVE * movesBack
        && least(depth, MoveFinder.hasOneWayMove(search.space()), 1).length == 0;
  }

  private void delete(List<LayerPart> parts) throws IOException {
    for (LayerPart part : parts) {
      folder.files().storage().delete(part.file);
      budget.freed(part.bytes + Storage.SLACK);
    }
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
