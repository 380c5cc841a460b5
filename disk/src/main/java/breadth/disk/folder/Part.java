package breadth.disk.folder;

import breadth.disk.block.Range;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One file of states. The parts of a layer hold ascending ranges of its keys.
 *
 * @param sample evenly spaced keys, from the first on
 */
@SuppressWarnings("ArrayRecordComponent") // Parts are never compared or changed.
public record Part(String file, long states, long bytes, long[] last, long[] sample)
    implements Serializable {

  static long bytesOf(List<Part> parts) {
    return parts.stream().mapToLong(Part::bytes).sum();
  }

  boolean overlaps(Range range) {
    return !range.isAbove(last, 0) && !range.isBelow(sample, 0);
  }

  static Part parse(String text) {
    String[] fields = text.split(" ", -1);
    return new Part(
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
