package breadth.sokoban.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What has been learned of a level. A pattern is a few boxes and a region for the player, and its
 * penalty is the detours that those boxes must make even with the floor to themselves. More boxes
 * only get in the way, so the penalties of patterns that share no box add up.
 */
final class Patterns {
  /** More matches than this are ignored, unless they are deadlocks. */
  private static final int MOST_MATCHES = 64;

  /** Choosing the best patterns is set packing, which is cut short after so many choices. */
  private static final int MOST_CHOICES = 200;

  private static final class Pattern {
    final long[] region;
    final int penalty;

    /** An older one with the same boxes. */
    final @Nullable Pattern next;

    Pattern(long[] region, int penalty, @Nullable Pattern next) {
      this.region = region;
      this.penalty = penalty;
      this.next = next;
    }
  }

  /** A trie of the boxes' squares, in rising order. */
  private static final class Branch {
    final long[] squares;
    Branch[] children = {};
    @Nullable Pattern patterns;

    Branch(int words) {
      squares = new long[words];
    }
  }

  private final Branch root;
  private final WorkMeter meter;
  private long bytes;

  /** Each match has a bit for each of its boxes. Beyond 64, boxes share bits, which is safe. */
  private final long[] matchBoxes = new long[MOST_MATCHES];

  private final int[] matchPenalties = new int[MOST_MATCHES];
  private int matches;
  private int choices;
  private int steps;
  private int best;

  /** A bit for each match that counts towards {@link #best}. */
  private long chosen;

  Patterns(Floor floor, WorkMeter meter) {
    root = new Branch(Bits.none(floor).length);
    this.meter = meter;
  }

  /**
   * The position holds just the pattern's boxes. A deadlock's penalty is {@link LowerBound#LOST}.
   */
  void add(MutablePosition position, int penalty) {
    int words = root.squares.length;
    Branch branch = root;
    for (int box : Arrays.stream(position.boxes).sorted().toArray()) {
      int rank = rank(branch.squares, box);
      if (!Bits.has(branch.squares, box)) {
        Bits.add(branch.squares, box);
        Branch[] children = Arrays.copyOf(branch.children, branch.children.length + 1);
        System.arraycopy(children, rank, children, rank + 1, branch.children.length - rank);
        children[rank] = new Branch(words);
        branch.children = children;
        bytes += 64 + 8L * words;
      }
      branch = branch.children[rank];
    }
    branch.patterns = new Pattern(position.region.clone(), penalty, branch.patterns);
    bytes += 40 + 8L * words;
  }

  /** The detours that a position is known to need, or {@link LowerBound#LOST}. */
  int penalty(MutablePosition position) {
    matches = 0;
    best = 0;
    chosen = 0;
    steps = 0;
    boolean isLost = match(root, 0, 0, position);
    if (!isLost && matches > 0) {
      choices = 0;
      choose(0, 0, 0, 0);
      steps += choices * matches / 4;
    }
    meter.spendSteps(steps);
    return isLost ? LowerBound.LOST : best;
  }

  /** The part of the last penalty that holds wherever this box goes, given by its index. */
  int penaltyWithout(int index) {
    for (long rest = chosen; rest != 0; rest &= rest - 1) {
      int match = Long.numberOfTrailingZeros(rest);
      if ((matchBoxes[match] >>> index & 1) != 0) {
        return best - matchPenalties[match];
      }
    }
    return best;
  }

  long bytes() {
    return bytes;
  }

  /** Collects the patterns below a branch that the position holds. True if one is a deadlock. */
  private boolean match(Branch branch, int firstWord, long boxes, MutablePosition position) {
    steps += 8;
    for (Pattern pattern = branch.patterns; pattern != null; pattern = pattern.next) {
      if (Bits.has(pattern.region, position.player)) {
        if (pattern.penalty == LowerBound.LOST) {
          return true;
        }
        note(boxes, pattern.penalty);
        break;
      }
    }
    for (int word = firstWord, passed = 0; passed < branch.children.length; word++) {
      long squares = branch.squares[word];
      for (long held = squares & position.boxBits[word]; held != 0; held &= held - 1) {
        int box = Long.SIZE * word + Long.numberOfTrailingZeros(held);
        Branch child = branch.children[passed + Long.bitCount(squares & (1L << box) - 1)];
        if (match(child, word, boxes | 1L << position.indexOf(box), position)) {
          return true;
        }
      }
      passed += Long.bitCount(squares);
    }
    return false;
  }

  /** Keeps the matches in order of penalty for each box, so that the first choices are good. */
  private void note(long boxes, int penalty) {
    int at = Math.min(matches, MOST_MATCHES - 1);
    matches = at + 1;
    for (;
        at > 0
            && penalty * Long.bitCount(matchBoxes[at - 1])
                > matchPenalties[at - 1] * Long.bitCount(boxes);
        at--) {
      matchBoxes[at] = matchBoxes[at - 1];
      matchPenalties[at] = matchPenalties[at - 1];
    }
    matchBoxes[at] = boxes;
    matchPenalties[at] = penalty;
  }

  private void choose(int first, long boxes, long taken, int penalty) {
    if (penalty > best) {
      best = penalty;
      chosen = taken;
    }
    for (int match = first; match < matches && choices < MOST_CHOICES; match++) {
      if ((matchBoxes[match] & boxes) == 0) {
        choices++;
        choose(
            match + 1,
            boxes | matchBoxes[match],
            taken | 1L << match,
            penalty + matchPenalties[match]);
      }
    }
  }

  private static int rank(long[] squares, int square) {
    int rank = Long.bitCount(squares[square >>> 6] & (1L << square) - 1);
    for (int word = 0; word < square >>> 6; word++) {
      rank += Long.bitCount(squares[word]);
    }
    return rank;
  }
}
