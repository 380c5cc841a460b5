package breadth.disk.block;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Where each block of a run begins, and its last key. It takes 16 bytes for 2,048 longs. */
public final class BlockIndex {
  private final long[] offsets;
  private final long[] lastKeys;

  /** Reads through a run. */
  public BlockIndex(RunReader run) throws IOException {
    LongStream.Builder starts = LongStream.builder();
    LongStream.Builder keys = LongStream.builder();
    for (long offset = 0; run.next(); offset += run.blockBytes()) {
      starts.add(offset);
      Arrays.stream(run.lastKey).forEach(keys);
    }
    offsets = starts.build().toArray();
    lastKeys = keys.build().toArray();
  }

  /** Reads one block of the run, which must be newly opened. The key must not be beyond its end. */
  public boolean contains(long[] key, RunReader run) throws IOException {
    int words = key.length;
    int block = KeyArrays.lowerBound(lastKeys, 0, lastKeys.length, key, 0, words) / words;
    run.skipTo(block, offsets[block]);
    run.next();
    long[] keys = new long[run.mostWords()];
    int at = KeyArrays.lowerBound(keys, 0, run.decode(keys), key, 0, words);
    return KeyArrays.equal(keys, at, key, 0, words);
  }
}
