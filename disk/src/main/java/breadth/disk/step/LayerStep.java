package breadth.disk.step;

import breadth.disk.block.Bitmap;
import breadth.disk.block.Cursor;
import breadth.disk.block.Cursors;
import breadth.disk.block.Range;
import breadth.disk.block.RunReader;
import breadth.disk.block.RunWriter;
import breadth.disk.block.TaskMonitor;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.LayerPart;
import breadth.disk.folder.PartWriter;
import breadth.search.PackedSpace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Finds the next layer, with delayed duplicate detection. Each part of the last layer is expanded
 * into sorted runs of successors. Then each partition's runs are merged, less the states already
 * visited, into a part of the new layer.
 *
 * @param depth the new layer's
 * @param triesOneIn how rarely a move is tried in reverse, or 0 for never
 */
public record LayerStep(
    PackedSpace<?> space,
    LayerFiles files,
    int depth,
    List<LayerPart> frontier,
    List<List<LayerPart>> visited,
    Partitions partitions,
    Capacity capacity,
    int triesOneIn)
    implements Serializable {

  private static final String RUN = "a run of moves";

  /** The new layer, and the checksum of the moves that led to it. */
  public record Result(List<LayerPart> parts, long moves) {}

  public Expansion expand(int part, Shuffle shuffle, TaskMonitor monitor) {
    return new Expansion(this, frontier.get(part), shuffle, monitor);
  }

  /** Returns the partition's part of the new layer, or none. */
  public List<LayerPart> merge(int partition, Iterator<InputStream> runs, TaskMonitor monitor)
      throws IOException {
    try (Cursors known = files.readAll(visited, partitions.range(partition), monitor);
        PartWriter part = files.write(depth, monitor)) {
      if (partitions.areSegments() && runs.hasNext()) {
        Bitmap bitmap = partitions.newBitmap(partition);
        while (runs.hasNext()) {
          read(runs.next(), monitor).drainTo(bitmap::addAll);
        }
        for (Cursor old : known.all()) {
          old.drainTo(bitmap::removeAll);
        }
        bitmap.drainTo(part);
      } else {
        readAll(runs, monitor).mergeTo(known.subtractingBefore(part));
      }
      return part.finish();
    }
  }

  /** Makes one run of several, for a partition that has too many to merge at once. */
  public void combine(Iterator<InputStream> runs, OutputStream out, TaskMonitor monitor)
      throws IOException {
    RunWriter run = write(out, monitor);
    readAll(runs, monitor).mergeTo(run);
    run.finish();
  }

  RunWriter write(OutputStream run, TaskMonitor monitor) {
    return new RunWriter(run, RUN, files.words(), monitor);
  }

  private Cursor read(InputStream run, TaskMonitor monitor) {
    return new Cursor(List.of(() -> new RunReader(run, RUN, files.words(), monitor)), Range.ALL);
  }

  private Cursors readAll(Iterator<InputStream> runs, TaskMonitor monitor) {
    List<Cursor> cursors = new ArrayList<>();
    runs.forEachRemaining(run -> cursors.add(read(run, monitor)));
    return new Cursors(cursors, files.words());
  }
}
