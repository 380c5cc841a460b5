package breadth.disk.step;

import breadth.disk.block.Bitmap;
import breadth.disk.block.Range;
import breadth.search.PackedSpace;
import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Cuts the keys into ranges, each of which one task merges. Where indices lie close together, the
 * ranges are segments of one length, and a bitmap stands in for sorting.
 *
 * @param cuts the first key of each range but the first
 * @param segment the length of a segment, or 0 if the ranges are not segments
 */
public record Partitions(List<long[]> cuts, long segment) implements Serializable {
  /** With more indices than this for each move, bitmaps cost more to scan than moves to sort. */
  private static final int SPARSEST = 256;

  public static Partitions of(Sample keys, PackedSpace<?> space, Capacity capacity) {
    long size = space.size().orElse(0);
    if (size == 0 || (double) size > SPARSEST * keys.weight()) {
      return ranges(keys, space.words(), capacity);
    }
    long segment = capacity.segment(size);
    return new Partitions(
        LongStream.rangeClosed(1, (size - 1) / segment)
            .mapToObj(k -> new long[] {k * segment})
            .toList(),
        segment);
  }

  public static Partitions ranges(Sample keys, int words, Capacity capacity) {
    return new Partitions(keys.quantiles(capacity.partitions(keys.weight() * words)), 0);
  }

  public int count() {
    return cuts.size() + 1;
  }

  public Range range(int partition) {
    return new Range(
        partition == 0 ? null : cuts.get(partition - 1),
        partition == cuts.size() ? null : cuts.get(partition));
  }

  public boolean areSegments() {
    return segment > 0;
  }

  Bitmap newBitmap(int partition) {
    return new Bitmap(partition * segment, segment);
  }
}
