package breadth.disk.folder;

import breadth.disk.block.KeyArrays;
import breadth.disk.block.Range;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One file of states. The parts of a layer hold ascending ranges of its keys. Tasks return parts,
 * and Spark's Kryo serializer cannot send a record.
 */
public final class LayerPart implements Serializable {
  private static final long serialVersionUID = 1;

  public final String file;
  public final long states;
  public final long bytes;
  public final long[] last;

  /** Evenly spaced keys, from the first on. */
  public final long[] sample;

  LayerPart(String file, long states, long bytes, long[] last, long[] sample) {
    this.file = file;
    this.states = states;
    this.bytes = bytes;
    this.last = last;
    this.sample = sample;
  }

  static long bytesOf(List<LayerPart> parts) {
    return parts.stream().mapToLong(part -> part.bytes + Storage.SLACK).sum();
  }

  /** Whether a key lies from the part's first key to its last. */
  public boolean spans(long[] key) {
    return !KeyArrays.less(key, 0, sample, 0, key.length)
        && !KeyArrays.less(last, 0, key, 0, key.length);
  }

  boolean overlaps(Range range) {
    return !range.startsAfter(last, 0) && !range.endsBy(sample, 0);
  }

  static LayerPart parse(String text) {
    String[] fields = text.split(" ", -1);
    return new LayerPart(
        fields[0],
        Long.parseLong(fields[1]),
        Long.parseLong(fields[2]),
        parseKeys(fields[3]),
        parseKeys(fields[4]));
  }

  String text() {
    return file + " " + states + " " + bytes + " " + text(last) + " " + text(sample);
  }

  private static long[] parseKeys(String text) {
    return Arrays.stream(text.split(",", -1))
        .mapToLong(word -> Long.parseUnsignedLong(word, 16))
        .toArray();
  }

  private static String text(long[] keys) {
    return Arrays.stream(keys).mapToObj(Long::toHexString).collect(Collectors.joining(","));
  }
}
