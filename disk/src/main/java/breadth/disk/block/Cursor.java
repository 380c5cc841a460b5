package breadth.disk.block;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the keys in a range, of runs that follow one another in ascending order. Its user
 * takes keys from {@code keys[at]} up to {@code end}, and then asks it to {@link #fill}.
 */
public final class Cursor implements Closeable {
  /** A run that is not open yet. */
  public interface Run {
    RunReader open() throws IOException;
  }

  public long[] keys = {};
  public int at;
  public int end;

  private final Iterator<Run> runs;
  private final Range range;
  private @Nullable RunReader reader;
  private boolean isPastRange;

  public Cursor(List<Run> runs, Range range) {
    this.runs = runs.iterator();
    this.range = range;
  }

  /** Makes sure that there is a key at {@code at}. False if none is left. */
  public boolean fill() throws IOException {
    return at < end || load(null, 0);
  }

  /** Makes sure of a key at {@code at}, skipping any block whose keys are all below one given. */
  boolean fillToward(long[] key, int keyAt) throws IOException {
    return at < end || load(key, keyAt);
  }

  /** Gives the sink all the keys that are left. */
  public void drainTo(KeySink sink) throws IOException {
    for (; fill(); at = end) {
      sink.add(keys, at, end);
    }
  }

  private boolean load(long @Nullable [] wanted, int wantedAt) throws IOException {
    while (at == end) {
      RunReader block = nextBlock();
      if (block == null) {
        return false;
      }
      long[] last = block.lastKey;
      isPastRange = range.endsBy(last, 0);
      if (!range.startsAfter(last, 0)
          && (wanted == null || !KeyArrays.less(last, 0, wanted, wantedAt, last.length))) {
        if (keys.length < block.mostWords()) {
          keys = new long[block.mostWords()];
        }
        int size = block.decode(keys);
        at = range.start(keys, size);
        end = range.end(keys, size);
      }
    }
    return true;
  }

  private @Nullable RunReader nextBlock() throws IOException {
    while (!isPastRange) {
      if (reader != null && reader.next()) {
        return reader;
      }
      close();
      if (!runs.hasNext()) {
        break;
      }
      reader = runs.next().open();
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
      reader = null;
    }
  }
}
