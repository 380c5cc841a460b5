package breadth.disk.folder;

import breadth.disk.block.DamageException;
import breadth.disk.block.TaskMonitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The finished layers of one search. A layer counts once its record has been renamed into place,
 * and only then are the files that it replaces deleted, so a kill loses at most the layer in hand.
 */
public final class WorkFolder {
  public static final String LOCK = "breadth-search.lock";
  public static final String HEADER = "breadth-search.txt";
  private static final String HEADER_DRAFT = "breadth-search.draft";
  private static final String VERSION = "1";

  /** The layers within this many states are always kept, to check the rules against. */
  private static final long FIRST_STATES = 1 << 20;

  private final Storage storage;
  private final boolean keepsEveryLayer;
  private final LayerFiles files;
  private final List<LayerRecord> records = new ArrayList<>();

  /** The depth of the newest record that has a union, or -1. */
  private int unionDepth = -1;

  private int firstLayers;
  private long total;
  private long bytes;

  /** The caller holds the lock. */
  public WorkFolder(Storage storage, SearchIdentity identity) throws IOException {
    this.storage = storage;
    keepsEveryLayer = identity.keepsEveryLayer();
    Set<String> names = new HashSet<>(storage.list());
    if (!names.contains(HEADER)) {
      storage.takeOver();
      storage.delete(HEADER_DRAFT);
      names = new HashSet<>(storage.list());
    }
    FieldFile header = names.contains(HEADER) ? readHeader(storage) : begin(identity, names);
    identity.requireSame(header, storage);
    files = new LayerFiles(storage, header.one("id"), identity.space().words());
    bytes = (long) header.text(HEADER).length() + Storage.SLACK;
    readRecords(names);
  }

  /** Reads the records that follow those already read. */
  private void readRecords(Set<String> names) throws IOException {
    while (names.contains(files.recordName(layers()))) {
      add(LayerRecord.of(FieldFile.read(storage, files.recordName(layers()))));
    }
    if (names.stream().filter(name -> files.owns(name) && name.endsWith(".layer")).count()
        > layers()) {
      throw new DamageException(files.recordName(layers()), "it is missing");
    }
  }

  /**
   * Makes this search the only one that can change the folder. An older search may be about to
   * rename its draft of a record. Once the drafts are deleted it cannot, so the records that are
   * read next are all that it will ever add.
   */
  public void takeOver() throws IOException {
    storage.takeOver();
    for (String name : storage.list()) {
      if (files.owns(name) && name.endsWith(".draft")) {
        storage.delete(name);
      }
    }
    readRecords(new HashSet<>(storage.list()));
    sweep();
  }

  private static FieldFile readHeader(Storage storage) throws IOException {
    FieldFile header = FieldFile.read(storage, HEADER);
    if (!header.one("version").equals(VERSION)) {
      throw new SearchRefused(
          "%s is a work folder of version %s, which needs a later release of Breadth"
              .formatted(storage, header.one("version")));
    }
    return header;
  }

  private FieldFile begin(SearchIdentity identity, Set<String> names) throws IOException {
    if (names.stream().anyMatch(LayerFiles::isLayerFile)) {
      throw new DamageException(HEADER, "it is missing");
    }
    String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
    List<String> lines = new ArrayList<>(List.of("version " + VERSION, "id " + id));
    lines.addAll(identity.lines());
    FieldFile header = new FieldFile(lines);
    header.write(storage, HEADER_DRAFT, HEADER);
    return header;
  }

  /** Deletes all that the search wrote. */
  public void delete() throws IOException {
    storage.takeOver();
    for (String name : storage.list()) {
      if (files.owns(name)) {
        storage.delete(name);
      }
    }
    storage.delete(HEADER);
    storage.delete(LOCK);
  }

  /** Deletes the layers and the header without reading them, so it can be repeated after a kill. */
  public static void clear(Storage storage) throws IOException {
    for (String name : storage.list()) {
      if (LayerFiles.isLayerFile(name)) {
        storage.delete(name);
      }
    }
    storage.delete(HEADER);
  }

  public LayerFiles files() {
    return files;
  }

  /** How many layers are finished, the empty one that ends a search included. */
  public int layers() {
    return records.size();
  }

  public LayerRecord layer(int depth) {
    return records.get(depth);
  }

  /** The size of the files that the finished layers need. */
  public long bytes() {
    return bytes;
  }

  /** Whether a finished layer's states are still there. */
  public boolean holds(int depth) {
    return keepsEveryLayer || depth < firstLayers || depth >= layers() - 2;
  }

  /**
   * The sets of states that a move from the last layer may lead back to, newest first.
   *
   * @param isReversible whether each of those moves can be undone
   */
  public List<List<LayerPart>> visited(boolean isReversible) {
    List<List<LayerPart>> sets = new ArrayList<>();
    int oldest = isReversible ? Math.max(0, layers() - 2) : unionDepth + 1;
    for (int depth = layers() - 1; depth >= oldest; depth--) {
      sets.add(layer(depth).parts());
    }
    sets.add(isReversible ? List.of() : union());
    return sets;
  }

  private List<LayerPart> union() {
    return unionDepth < 0 ? List.of() : layer(unionDepth).union();
  }

  /** Every file of states that is needed. */
  public List<LayerPart> held() {
    List<LayerPart> parts = new ArrayList<>(union());
    for (int depth = 0; depth < layers(); depth++) {
      if (holds(depth)) {
        parts.addAll(layer(depth).parts());
      }
    }
    return parts;
  }

  /** Adds the next layer, whose parts are stored already. */
  public void commit(LayerRecord layer, TaskMonitor monitor) throws IOException {
    String name = files.recordName(layers());
    FieldFile fields = layer.fields();
    monitor.writing(fields.text(name).length() + Storage.SLACK);
    fields.write(storage, files.newName(layers(), "draft"), name);
    for (LayerPart part : add(layer)) {
      storage.delete(part.file);
    }
  }

  /** Returns the parts that are now not needed. */
  private List<LayerPart> add(LayerRecord layer) {
    int depth = layers();
    List<LayerPart> replaced = List.of();
    records.add(layer);
    total += layer.size();
    firstLayers += total <= FIRST_STATES ? 1 : 0;
    if (!layer.union().isEmpty()) {
      replaced = union();
      unionDepth = depth;
    } else if (depth >= 2 && !holds(depth - 2)) {
      replaced = layer(depth - 2).parts();
    }
    bytes += layer.fields().text(files.recordName(depth)).length() + Storage.SLACK;
    bytes += layer.bytes() - LayerPart.bytesOf(replaced);
    return replaced;
  }

  /** Deletes what an unfinished layer left. */
  public void sweep() throws IOException {
    List<String> names = storage.list();
    // A commit may have failed after its record was in place. Those parts are needed.
    if (names.contains(files.recordName(layers()))) {
      return;
    }
    Set<String> needed = new HashSet<>();
    held().forEach(part -> needed.add(part.file));
    for (String name : names) {
      if (files.owns(name) && !name.endsWith(".layer") && !needed.contains(name)) {
        storage.delete(name);
      }
    }
  }
}
