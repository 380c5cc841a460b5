package breadth.disk.folder;

import java.util.ArrayList;
import java.util.List;

/**
 * What a work folder knows of a finished layer. One with no parts ends the search.
 *
 * @param moves the checksum of all the moves from the layer before
 * @param sampleMoves the checksum of the moves from that layer's samples
 * @param isReversible whether each of those moves was tried in reverse
 * @param union none, or else the states of this layer and all before it, merged
 */
public record LayerRecord(
    List<LayerPart> parts,
    long moves,
    long sampleMoves,
    boolean isReversible,
    List<LayerPart> union) {
  public long size() {
    return parts.stream().mapToLong(part -> part.states).sum();
  }

  /** The size of its files of states. */
  public long bytes() {
    return LayerPart.bytesOf(parts) + LayerPart.bytesOf(union);
  }

  static LayerRecord of(FieldFile fields) {
    return new LayerRecord(
        fields.all("part").stream().map(LayerPart::parse).toList(),
        Long.parseUnsignedLong(fields.one("moves"), 16),
        Long.parseUnsignedLong(fields.one("sample-moves"), 16),
        fields.one("reversible").equals("true"),
        fields.all("union").stream().map(LayerPart::parse).toList());
  }

  FieldFile fields() {
    List<String> lines = new ArrayList<>();
    lines.add("moves " + Long.toHexString(moves));
    lines.add("sample-moves " + Long.toHexString(sampleMoves));
    lines.add("reversible " + isReversible);
    parts.forEach(part -> lines.add("part " + part.text()));
    union.forEach(part -> lines.add("union " + part.text()));
    return new FieldFile(lines);
  }
}
