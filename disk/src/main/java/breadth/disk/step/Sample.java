package breadth.disk.step;

import breadth.disk.folder.LayerPart;
import breadth.search.PackedSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A few keys that stand for many, so that work can be divided evenly before it is done. */
public final class Sample {
  private static final class Drawn {
    final long[] key;
    final double weight;

    /** It stands for this many of the part's sampled keys. */
    Drawn(long[] keys, int at, LayerPart part, double share) {
      int words = part.last.length;
      key = Arrays.copyOfRange(keys, at, at + words);
      weight = share * (double) part.states * words / part.sample.length;
    }
  }

  private static final int MOST_MOVES_OF_A_STATE = 8;

  private final List<Drawn> drawn = new ArrayList<>();
  private long checksum;

  private Sample() {}

  public static Sample ofStates(List<LayerPart> parts) {
    Sample sample = new Sample();
    for (LayerPart part : parts) {
      for (int at = 0; at < part.sample.length; at += part.last.length) {
        sample.drawn.add(new Drawn(part.sample, at, part, 1));
      }
    }
    return sample;
  }

  /** Where the moves from a layer lead. */
  public static Sample ofMoves(List<LayerPart> layer, PackedSpace<?> space) {
    Sample sample = new Sample();
    int words = space.words();
    MoveLister lister = new MoveLister(space);
    for (LayerPart part : layer) {
      for (int at = 0; at < part.sample.length; at += words) {
        int moves = lister.list(part.sample, at, at + words) / words;
        int count = Math.min(moves, MOST_MOVES_OF_A_STATE);
        for (int k = 0; k < count; k++) {
          // Another choice for each state, or some kinds of move would never be drawn.
          int move = (k * moves / count + at / words) % moves;
          sample.drawn.add(
              new Drawn(lister.successors(), move * words, part, (double) moves / count));
        }
      }
    }
    sample.checksum = lister.checksum();
    return sample;
  }

  /** The {@link MoveLister}'s checksum of all the moves from the sampled states. */
  public long checksum() {
    return checksum;
  }

  /** About how many keys it stands for. */
  public double weight() {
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
