package breadth.disk.step;

import breadth.disk.folder.Part;
import breadth.search.PackedSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A few keys that stand for many, so that work can be divided evenly before it is done. */
public final class Sample {
  private static final class Drawn {
    final long[] key;
    final double weight;

    Drawn(long[] keys, int at, Part part) {
      int words = part.last.length;
      key = Arrays.copyOfRange(keys, at, at + words);
      weight = (double) part.states * words / part.sample.length;
    }
  }

  private final List<Drawn> drawn = new ArrayList<>();
  private long checksum;

  private Sample() {}

  public static Sample ofStates(List<Part> parts) {
    Sample sample = new Sample();
    for (Part part : parts) {
      for (int at = 0; at < part.sample.length; at += part.last.length) {
        sample.drawn.add(new Drawn(part.sample, at, part));
      }
    }
    return sample;
  }

  /** Where the moves from a layer lead. */
  public static Sample ofMoves(List<Part> layer, PackedSpace<?> space) {
    Sample sample = new Sample();
    MoveLister lister = new MoveLister(space);
    for (Part part : layer) {
      int size = lister.list(part.sample, 0, part.sample.length);
      for (int at = 0; at < size; at += space.words()) {
        sample.drawn.add(new Drawn(lister.successors(), at, part));
      }
    }
    sample.checksum = lister.checksum();
    return sample;
  }

  /** The {@link MoveLister}'s checksum of the moves that were drawn. */
  public long checksum() {
    return checksum;
  }

  /** About how many keys it stands for. */
  double weight() {
    return drawn.stream().mapToDouble(each -> each.weight).sum();
  }

  /** Distinct keys that cut the whole into about this many equal ranges. */
  List<long[]> quantiles(int ranges) {
    drawn.sort((a, b) -> Arrays.compare(a.key, b.key));
    List<long[]> cuts = new ArrayList<>();
    double share = weight() / ranges;
    double below = 0;
    for (int i = 1; i < drawn.size() && cuts.size() + 1 < ranges; i++) {
      below += drawn.get(i - 1).weight;
      long[] key = drawn.get(i).key;
      if (below >= share * (cuts.size() + 1) && !Arrays.equals(key, drawn.get(i - 1).key)) {
        cuts.add(key);
      }
    }
    return cuts;
  }
}
