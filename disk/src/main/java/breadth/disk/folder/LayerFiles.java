package breadth.disk.folder;

import breadth.disk.block.Cursor;
import breadth.disk.block.Cursors;
import breadth.disk.block.DamageException;
import breadth.disk.block.Range;
import breadth.disk.block.RunReader;
import breadth.disk.block.TaskMonitor;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.NoSuchFileException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Names, reads and writes the files of a work folder's layers. It is all that a task needs of the
 * folder. Every name begins with the folder's random id, which tells its files from anyone else's.
 */
public record LayerFiles(Storage storage, String id, int words) implements Serializable {
  private static final Pattern NAME =
      Pattern.compile("[0-9a-f]{8}-[0-9]+(\\.layer|-[0-9a-f]{16}\\.(states|moves|draft))");

  /** Whether a name is of the kind that some work folder gives. */
  static boolean isLayerFile(String name) {
    return NAME.matcher(name).matches();
  }

  boolean owns(String name) {
    return name.startsWith(id) && isLayerFile(name);
  }

  String recordName(int depth) {
    return String.format(Locale.ROOT, "%s-%03d.layer", id, depth);
  }

  /** A name of its own, since a cluster may run a task twice. */
  public String newName(int depth, String kind) {
    String unique = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    return String.format(Locale.ROOT, "%s-%03d-%s.%s", id, depth, unique, kind);
  }

  public PartWriter write(int depth, TaskMonitor monitor) {
    return new PartWriter(this, newName(depth, "states"), monitor);
  }

  public RunReader open(LayerPart part, TaskMonitor monitor) throws IOException {
    try {
      return new RunReader(storage.open(part.file), part.file, words, monitor);
    } catch (NoSuchFileException e) {
      requireFolderIsVisible();
      throw new DamageException(part.file, "it is missing");
    }
  }

  private void requireFolderIsVisible() throws IOException {
    try {
      storage.open(WorkFolder.HEADER).close();
    } catch (NoSuchFileException e) {
      throw new IOException("a task cannot find it. On a cluster, every machine must share it", e);
    }
  }

  public Cursor read(List<LayerPart> layer, Range range, TaskMonitor monitor) {
    return new Cursor(
        layer.stream()
            .filter(part -> part.overlaps(range))
            .<Cursor.Run>map(part -> () -> open(part, monitor))
            .toList(),
        range);
  }

  public Cursors readAll(List<List<LayerPart>> layers, Range range, TaskMonitor monitor) {
    return new Cursors(layers.stream().map(layer -> read(layer, range, monitor)).toList(), words);
  }
}
