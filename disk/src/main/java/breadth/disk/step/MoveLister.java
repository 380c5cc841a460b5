package breadth.disk.step;

import breadth.disk.block.Cursor;
import breadth.disk.block.KeyArrays;
import breadth.disk.block.RadixSort;
import breadth.disk.folder.Hashes;
import breadth.search.PackedSpace;
import breadth.search.SuccessorBuffer;

/**
 * Lists moves, and keeps a checksum of all that it has listed. The checksum tells one set of rules
 * from another. And since a move adds what its reverse takes away, it is 0 over a whole space whose
 * moves can all be undone.
 */
public final class MoveLister {
  /** A batch is few enough states to stop soon at a limit, and few enough moves for the cache. */
  private static final int MOST_STATES = 64;

  private static final int USUAL_WORDS = 1024;

  /** How far back a move is compared with its state's others. Longer lists are sorted first. */
  private static final int REACH = 64;

  private final int words;
  private final SuccessorBuffer moves;
  private int batch = 1;
  private long checksum;

  public MoveLister(PackedSpace<?> space) {
    words = space.words();
    moves = space.newBuffer();
  }

  /** Takes a batch from a filled cursor, and returns how many longs its successors fill. */
  public int listBatch(Cursor states) {
    int from = states.at;
    states.at = Math.min(states.end, from + batch * words);
    int size = list(states.keys, from, states.at);
    batch = size > USUAL_WORDS ? (batch + 1) / 2 : Math.min(MOST_STATES, batch + 1);
    return size;
  }

  int list(long[] keys, int from, int to) {
    int size = moves.expand(keys, from, to);
    sortLongLists(size);
    addToChecksum(keys, size);
    return size;
  }

  long[] successors() {
    return moves.array();
  }

  /** For each successor, the offset of the state that it came from. */
  int[] parents() {
    return moves.parents();
  }

  public long checksum() {
    return checksum;
  }

  private void sortLongLists(int size) {
    int[] parents = parents();
    int stride = REACH / 2 * words;
    for (int at = 0; at + stride < size; at += stride) {
      if (parents[at] == parents[at + stride]) {
        int from = at;
        while (from > 0 && parents[from - 1] == parents[at]) {
          from--;
        }
        int to = at;
        while (to < size && parents[to] == parents[at]) {
          to++;
        }
        RadixSort.sort(successors(), from, to, words);
        at = to - stride;
      }
    }
  }

  private void addToChecksum(long[] keys, int size) {
    long[] next = successors();
    int[] parents = parents();
    long sum = 0;
    long hashes = 0;
    int parent = -1;
    for (int move = 0, count = size / words; move < count; move++) {
      int at = words == 1 ? move : move * words;
      // A bit for each earlier move of the same state, cleared without a branch.
      hashes &= (Integer.toUnsignedLong(parents[at] ^ parent) - 1) >> 63;
      parent = parents[at];
      long to = Hashes.ofKey(next, at, words);
      // Two moves to one state count once, since one move may undo them both.
      if ((hashes >>> to & 1) == 0 || !isRepeated(at)) {
        sum += Hashes.ofMove(Hashes.ofKey(keys, parent, words), to);
      }
      hashes |= 1L << to;
    }
    checksum += sum;
  }

  private boolean isRepeated(int at) {
    int first = Math.max(0, at - REACH * words);
    for (int i = at - words; i >= first && parents()[i] == parents()[at]; i -= words) {
      if (KeyArrays.equal(successors(), i, successors(), at, words)) {
        return true;
      }
    }
    return false;
  }
}
