package breadth.disk.block;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Sets of keys that are read side by side, and closed together. */
public record Cursors(List<Cursor> all, int words) implements Closeable {
  /** Gives the sink every key that is in any of the sets, once: a k-way merge. */
  public void mergeTo(KeySink sink) throws IOException {
    Cursor[] heap = new Cursor[all.size()];
    int count = 0;
    for (Cursor cursor : all) {
      if (cursor.fill()) {
        heap[count++] = cursor;
      }
    }
    for (int i = count / 2 - 1; i >= 0; i--) {
      siftDown(heap, count, i, heap[i]);
    }
    long[] batch = new long[BlockFormat.capacity(words)];
    int size = 0;
    while (count > 0) {
      Cursor least = heap[0];
      if (size == 0 || !KeyArrays.equal(batch, size - words, least.keys, least.at, words)) {
        // A full batch waits for a new key, since its last is needed to know a duplicate.
        if (size == batch.length) {
          sink.add(batch, 0, size);
          size = 0;
        }
        KeyArrays.copy(least.keys, least.at, batch, size, words);
        size += words;
      }
      least.at += words;
      Cursor next = least.fill() ? least : heap[--count];
      siftDown(heap, count, 0, next);
    }
    sink.add(batch, 0, size);
  }

  private void siftDown(Cursor[] heap, int count, int from, Cursor cursor) {
    int place = from;
    for (int child = 2 * place + 1; child < count; child = 2 * place + 1) {
      if (child + 1 < count && isAhead(heap[child + 1], heap[child])) {
        child++;
      }
      if (!isAhead(heap[child], cursor)) {
        break;
      }
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = cursor;
  }

  private boolean isAhead(Cursor a, Cursor b) {
    return KeyArrays.less(a.keys, a.at, b.keys, b.at, words);
  }

  /** A sink that passes on only the keys that are in none of the sets. */
  public KeySink subtractingBefore(KeySink sink) {
    return (keys, from, to) -> {
      int end = to;
      for (Cursor known : all) {
        end = subtract(known, keys, from, end);
      }
      sink.add(keys, from, end);
    };
  }

  /** Closes up the keys that the cursor does not hold, and returns where they end. */
  private int subtract(Cursor known, long[] keys, int from, int to) throws IOException {
    int kept = from;
    int at = from;
    while (at < to && known.fillToward(keys, at)) {
      long[] old = known.keys;
      int oldAt = known.at;
      if (KeyArrays.less(keys, to - words, old, oldAt, words)) {
        break;
      }
      while (at < to && oldAt < known.end) {
        if (KeyArrays.less(old, oldAt, keys, at, words)) {
          oldAt += words;
        } else {
          if (!KeyArrays.equal(old, oldAt, keys, at, words)) {
            KeyArrays.copy(keys, at, keys, kept, words);
            kept += words;
          }
          at += words;
        }
      }
      known.at = oldAt;
    }
    if (kept < at) {
      System.arraycopy(keys, at, keys, kept, to - at);
    }
    return kept + to - at;
  }

  @Override
  public void close() throws IOException {
    for (Cursor cursor : all) {
      cursor.close();
    }
  }
}
