package breadth.search.table;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Two bits for each index, one in each of two planes: neither is unvisited, both is done, and one
 * alone is the current layer or the next, the planes changing roles at each layer. Blocks that hold
 * any of the next layer are listed, so a thin layer costs no scan of the whole table. If it is
 * shared, it is safe for threads.
 */
public final class TwoBitTable {
  private static final int BLOCK_BITS = 12;

  private final long size;
  private final int words;
  private final boolean shared;

  /** The planes alternate word by word, so a state's two bits share a cache line. */
  private final AtomicLongArray planes;

  private final AtomicIntegerArray listed;
  private final int[] nextBlocks;
  private final AtomicInteger nextBlockCount = new AtomicInteger();
  private int nextPlane;

  public TwoBitTable(long size, boolean shared) {
    this.shared = shared;
    this.size = size;
    words = (int) ((size + 63) >>> 6);
    planes = new AtomicLongArray(2 * words);
    nextBlocks = new int[(int) (size >>> BLOCK_BITS) + 1];
    listed = new AtomicIntegerArray(nextBlocks.length);
  }

  /** Makes the next layer the current one, and returns the blocks that hold it, in order. */
  public int[] beginLayer() {
    nextPlane ^= 1;
    int[] blocks = Arrays.copyOf(nextBlocks, nextBlockCount.getAndSet(0));
    Arrays.sort(blocks);
    for (int block : blocks) {
      listed.set(block, 0);
    }
    return blocks;
  }

  public int firstWord(int block) {
    return Math.min(words, block << (BLOCK_BITS - 6));
  }

  /** Which of a word's 64 states are in the current layer. They are marked as done. */
  public long takeCurrent(int word) {
    long current =
        planes.getPlain(2 * word + (nextPlane ^ 1)) & ~planes.getPlain(2 * word + nextPlane);
    if (current != 0) {
      setInNextPlane(word, current);
    }
    return current;
  }

  /**
   * Moves the unvisited states to the front and counts them. With no branch, cache misses overlap.
   */
  public int keepUnvisited(long[] states, int count) {
    int unvisited = 0;
    for (int i = 0; i < count; i++) {
      long state = Indices.check(states[i], size);
      int word = (int) (state >>> 6);
      states[unvisited] = state;
      unvisited +=
          (int) (~(planes.getPlain(2 * word) | planes.getPlain(2 * word + 1)) >>> state) & 1;
    }
    return unvisited;
  }

  /**
   * Puts a state that was unvisited in the next layer. Returns 1, or 0 if it has got there
   * meanwhile.
   */
  public int markNext(long state) {
    int block = (int) (state >>> BLOCK_BITS);
    if (listed.getPlain(block) == 0 && listed.getAndSet(block, 1) == 0) {
      nextBlocks[nextBlockCount.getAndIncrement()] = block;
    }
    return (int) (~setInNextPlane((int) (state >>> 6), 1L << state) >>> state) & 1;
  }

  private long setInNextPlane(int word, long bits) {
    int index = 2 * word + nextPlane;
    long before = planes.getPlain(index);
    if (!shared) {
      planes.setPlain(index, before | bits);
      return before;
    }
    // The end of a layer is the only barrier that the threads need.
    while (!planes.weakCompareAndSetPlain(index, before, before | bits)) {
      before = planes.getOpaque(index);
    }
    return before;
  }
}
