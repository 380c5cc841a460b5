package breadth.sokoban.solver;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A priority queue of longs with few distinct priorities. Of equals, the newest leaves first. */
final class BucketQueue {
  /** The least priority of an empty queue. */
  static final long EMPTY = Long.MAX_VALUE;

  private static final class Bucket {
    final long priority;
    long[] entries = new long[8];
    int size;

    Bucket(long priority) {
      this.priority = priority;
    }
  }

  private final TreeMap<Long, Bucket> buckets = new TreeMap<>();
  private final Bucket none = new Bucket(EMPTY);
  private Bucket first = none;
  private long bytes;

  void add(long priority, long entry) {
    Bucket bucket = priority == first.priority ? first : buckets.get(priority);
    if (bucket == null) {
      bucket = new Bucket(priority);
      buckets.put(priority, bucket);
      bytes += 8L * bucket.entries.length;
      first = priority < first.priority ? bucket : first;
    } else if (bucket.size == bucket.entries.length) {
      bytes += 8L * bucket.size;
      bucket.entries = Arrays.copyOf(bucket.entries, 2 * bucket.size);
    }
    bucket.entries[bucket.size++] = entry;
  }

  long least() {
    return first.priority;
  }

  long remove() {
    long entry = first.entries[--first.size];
    if (first.size == 0) {
      bytes -= 8L * first.entries.length;
      buckets.pollFirstEntry();
      Map.Entry<Long, Bucket> next = buckets.firstEntry();
      first = next == null ? none : next.getValue();
    }
    return entry;
  }

  long bytes() {
    return bytes;
  }
}
