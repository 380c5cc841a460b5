package breadth.disk.step;

import breadth.disk.block.Bitmap;
import breadth.disk.block.Cursor;
import breadth.disk.block.Keys;
import breadth.disk.block.Monitor;
import breadth.disk.block.RadixSort;
import breadth.disk.block.Range;
import breadth.disk.block.RunWriter;
import breadth.disk.folder.Part;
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

  private final Step step;
  private final Shuffle shuffle;
  private final Monitor monitor;
  private final int words;
  private final Cursor states;
  private final MoveLister lister;
  private final int home;
  private final @Nullable Bitmap atHome;
  private long[] waiting;
  private long[] spare = {};
  private int size;

  Expansion(Step step, Part part, Shuffle shuffle, Monitor monitor) {
    this.step = step;
    this.shuffle = shuffle;
    this.monitor = monitor;
    words = step.files().words();
    states = step.files().read(List.of(part), Range.ALL, monitor);
    lister = new MoveLister(step.space());
    Partitions partitions = step.partitions();
    home = partitions.areSegments() ? (int) (part.last()[0] / partitions.segment()) : 0;
    atHome = partitions.areSegments() ? partitions.newBitmap(home) : null;
    waiting = newBuffer(part.states() * FIRST_GUESS_AT_MOVES);
  }

  /** Expands one block of states. False once there is none, and every run has been handed over. */
  public boolean advance() throws IOException {
    if (!states.fill()) {
      finish();
      return false;
    }
    long[] keys = states.keys;
    for (int at = states.at; at < states.end; at += words) {
      int count = lister.list(keys, at);
      if (isTriedInReverse(keys, at)) {
        lister.requireReverses(keys, at, count);
      }
      long[] next = lister.successors();
      for (int i = 0; i < count; i += words) {
        if (atHome == null || !atHome.add(next[i])) {
          hold(next, i);
        }
      }
    }
    states.at = states.end;
    return true;
  }

  /** The {@link MoveLister}'s checksum of the moves so far. */
  public long checksum() {
    return lister.checksum();
  }

  /** The choice differs by layer, so a state that comes round again is tried in time. */
  private boolean isTriedInReverse(long[] keys, int at) {
    return step.triesOneIn() > 0
        && (MoveLister.mix(MoveLister.fingerprint(keys, at, words) + step.depth())
                & (step.triesOneIn() - 1))
            == 0;
  }

  private void hold(long[] keys, int at) throws IOException {
    if (size == waiting.length) {
      sendWaiting();
      if (2L * waiting.length <= step.capacity().sortedWords()) {
        waiting = newBuffer(2L * waiting.length / words);
      }
    }
    Keys.copy(keys, at, waiting, size, words);
    size += words;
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
