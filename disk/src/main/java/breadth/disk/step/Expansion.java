package breadth.disk.step;

import breadth.disk.block.Bitmap;
import breadth.disk.block.Cursor;
import breadth.disk.block.RadixSort;
import breadth.disk.block.Range;
import breadth.disk.block.RunWriter;
import breadth.disk.block.TaskMonitor;
import breadth.disk.folder.Hashes;
import breadth.disk.folder.LayerPart;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists the successors of one part of a layer, and hands them to the shuffle as sorted runs. Among
 * segments, most moves of most puzzles stay in their own; those go in a bitmap and need no sort.
 */
public final class Expansion implements Closeable {
  private static final int FIRST_GUESS_AT_MOVES = 4;

  private final LayerStep step;
  private final Shuffle shuffle;
  private final TaskMonitor monitor;
  private final int words;
  private final Cursor states;
  private final MoveLister lister;
  private final MoveFinder finder;
  private final int home;
  private final @Nullable Bitmap atHome;
  private long[] waiting;
  private long[] spare = {};
  private int size;

  Expansion(LayerStep step, LayerPart part, Shuffle shuffle, TaskMonitor monitor) {
    this.step = step;
    this.shuffle = shuffle;
    this.monitor = monitor;
    words = step.files().words();
    states = step.files().read(List.of(part), Range.ALL, monitor);
    lister = new MoveLister(step.space());
    finder = new MoveFinder(step.space());
    Partitions partitions = step.partitions();
    home = partitions.areSegments() ? (int) (part.last[0] / partitions.segment()) : 0;
    atHome = partitions.areSegments() ? partitions.newBitmap(home) : null;
    waiting = newBuffer(part.states * FIRST_GUESS_AT_MOVES);
  }

  /** Expands one batch of states. False once there is none, and every run has been handed over. */
  public boolean advance() throws IOException {
    if (!states.fill()) {
      finish();
      return false;
    }
    monitor.check();
    int count = lister.listBatch(states);
    tryInReverse(count);
    hold(lister.successors(), atHome == null ? count : atHome.takeOwn(lister.successors(), count));
    return true;
  }

  /** The {@link MoveLister}'s checksum of the moves so far. */
  public long checksum() {
    return lister.checksum();
  }

  /** Which are tried differs by layer, so a one-way move that comes round again is met in time. */
  private void tryInReverse(int count) {
    int oneIn = step.triesOneIn();
    if (oneIn > 0) {
      long choice = Hashes.mix(states.keys[states.at - words] + step.depth());
      for (int move = Math.floorMod(choice, oneIn); move < count / words; move += oneIn) {
        int at = move * words;
        finder.requireReverse(states.keys, lister.parents()[at], lister.successors(), at);
      }
    }
  }

  private void hold(long[] keys, int end) throws IOException {
    for (int at = 0; at < end; ) {
      if (size == waiting.length) {
        sendWaiting();
        if (2L * waiting.length <= step.capacity().sortedWords()) {
          waiting = newBuffer(2L * waiting.length / words);
        }
      }
      int count = Math.min(end - at, waiting.length - size);
      System.arraycopy(keys, at, waiting, size, count);
      at += count;
      size += count;
    }
  }

  private long[] newBuffer(long keys) {
    long most = Math.max(1, step.capacity().sortedWords() / words);
    return new long[(int) Math.min(keys, most) * words];
  }

  private void sendWaiting() throws IOException {
    if (spare.length < size) {
      spare = new long[size];
    }
    int end = RadixSort.distinct(waiting, size, words, spare);
    for (int partition = 0, from = 0; from < end; partition++) {
      int to = step.partitions().range(partition).end(waiting, end);
      if (from < to) {
        try (OutputStream out = shuffle.open(partition)) {
          RunWriter run = step.write(out, monitor);
          run.add(waiting, from, to);
          run.finish();
        }
      }
      from = to;
    }
    size = 0;
  }

  private void finish() throws IOException {
    sendWaiting();
    if (atHome != null) {
      try (OutputStream out = shuffle.open(home)) {
        RunWriter run = step.write(out, monitor);
        atHome.drainTo(run);
        run.finish();
      }
    }
  }

  @Override
  public void close() throws IOException {
    states.close();
  }
}
