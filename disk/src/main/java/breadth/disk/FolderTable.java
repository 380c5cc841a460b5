package breadth.disk;

import breadth.disk.block.BlockIndex;
import breadth.disk.block.Cursor;
import breadth.disk.block.Range;
import breadth.disk.block.RunReader;
import breadth.disk.block.TaskMonitor;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.LayerPart;
import breadth.disk.folder.Storage;
import breadth.search.DistanceTable;
import breadth.search.Layer;
import breadth.search.PackedSpace;
import breadth.search.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Looks states up in a work folder. It holds where each block is and how it ends, so a lookup reads
 * at most one block of each layer. A finished layer's files never change, so it needs no lock.
 */
final class FolderTable<S> extends DistanceTable<S> {
  /** The search is over, and its limits with it. */
  private static final TaskMonitor UNLIMITED =
      new TaskMonitor() {
        @Override
        public void check() {}

        @Override
        public void writing(long bytes) {}
      };

  private final PackedSpace<S> space;
  private final LayerFiles files;
  private final List<Layer> census;
  private final List<List<LayerPart>> layers = new ArrayList<>();
  private final Map<String, BlockIndex> indexes = new HashMap<>();

  FolderTable(Search<S> search, StoredLayers<S> stored) throws IOException {
    super(search);
    space = stored.search.space();
    files = stored.folder.files();
    census = stored.census();
    for (int depth = 0; depth < census.size(); depth++) {
      layers.add(stored.folder.layer(depth).parts());
      for (LayerPart part : layers.get(depth)) {
        stored.search.checkClock();
        try (RunReader run = files.open(part, UNLIMITED)) {
          indexes.put(part.file, new BlockIndex(run));
        }
      }
    }
  }

  @Override
  public OptionalLong to(S state) {
    if (state instanceof Long index
        && space.size().isPresent()
        && (index < 0 || index >= space.size().getAsLong())) {
      return OptionalLong.empty();
    }
    long[] key = space.pack(state);
    for (int depth = 0; depth < layers.size(); depth++) {
      for (LayerPart part : layers.get(depth)) {
        if (part.spans(key) && holds(part, key)) {
          return OptionalLong.of(depth);
        }
      }
    }
    return OptionalLong.empty();
  }

  private boolean holds(LayerPart part, long[] key) {
    try (RunReader run = files.open(part, UNLIMITED)) {
      return Objects.requireNonNull(indexes.get(part.file)).contains(key, run);
    } catch (IOException e) {
      throw Storage.failure(files.storage(), e);
    }
  }

  @Override
  public List<Layer> layers() {
    return census;
  }

  @Override
  public Stream<S> layer(long cost) {
    if (cost < 0 || cost >= layers.size()) {
      return Stream.empty();
    }
    Cursor keys = files.read(layers.get((int) cost), Range.ALL, UNLIMITED);
    Spliterator<S> states =
        new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super S> action) {
            try {
              if (!keys.fill()) {
                return false;
              }
            } catch (IOException e) {
              throw Storage.failure(files.storage(), e);
            }
            action.accept(space.unpack(keys.keys, keys.at));
            keys.at += space.words();
            return true;
          }
        };
    return StreamSupport.stream(states, /* parallel= */ false).onClose(() -> close(keys));
  }

  private void close(Cursor keys) {
    try {
      keys.close();
    } catch (IOException e) {
      throw Storage.failure(files.storage(), e);
    }
  }
}
