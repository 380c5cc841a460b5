package breadth.search.codec;

import breadth.search.table.Codebook;
import breadth.search.table.Equality;
import breadth.search.table.KeyCodebook;
import breadth.search.table.ObjectCodebook;
import breadth.search.table.SharedCodebook;
import org.jspecify.annotations.Nullable;

/**
 * Codes for states that a codec packs. A key of one long is its own code, so nothing is stored, and
 * longer keys are numbered. A state that does not fit is kept as an object, under a key that begins
 * beyond the codec's limit.
 */
public final class PackedCodebook<S> implements Codebook<S> {
  private static final long[] ONE_WORD = {};

  private final Codec codec;
  private final long limit;
  private final int words;
  private final Codebook<S> misfits;
  private final @Nullable Codebook<long[]> wideKeys;

  public PackedCodebook(Codec codec, int threads) {
    this.codec = codec;
    limit = codec.limit();
    words = codec.words();
    misfits = SharedCodebook.ifNeeded(new ObjectCodebook<>(), threads);
    wideKeys = words == 1 ? null : SharedCodebook.ifNeeded(new KeyCodebook(words), threads);
  }

  @Override
  public long code(S state) {
    long[] key = words == 1 ? ONE_WORD : new long[words];
    long first = codec.pack(state, key);
    if (first < 0) {
      first = limit + misfits.code(state);
    }
    return wideKeys == null ? first : wideKeys.code(whole(first, key));
  }

  @Override
  public long find(S state) {
    long[] key = words == 1 ? ONE_WORD : new long[words];
    long first = codec.pack(state, key);
    if (first < 0) {
      long number = misfits.find(state);
      if (number == ABSENT) {
        return ABSENT;
      }
      first = limit + number;
    }
    return wideKeys == null ? first : wideKeys.find(whole(first, key));
  }

  /** A state that did not fit may have left some bits in the array. */
  private long[] whole(long first, long[] key) {
    long[] whole = first < limit ? key : new long[words];
    whole[0] = first;
    return whole;
  }

  @Override
  @SuppressWarnings("unchecked") // A codec gives back what it was given.
  public S state(long code) {
    long[] key = wideKeys == null ? ONE_WORD : wideKeys.state(code);
    long first = wideKeys == null ? code : key[0];
    return first < limit ? (S) codec.unpack(first, key) : misfits.state(first - limit);
  }

  @Override
  public long fingerprint(S state) {
    return Equality.hash(state);
  }

  @Override
  public boolean copyHasChanged(long code, S copy) {
    return codec.hasList && find(copy) != code;
  }

  @Override
  public Codebook<S> objects() {
    return misfits;
  }

  @Override
  public long bound() {
    return wideKeys == null ? limit + misfits.bound() : wideKeys.bound();
  }

  @Override
  public boolean isDense() {
    return wideKeys != null || codec.bits() <= Codec.MOST_TABLE_BITS;
  }

  @Override
  public long bytes() {
    return misfits.bytes() + (wideKeys == null ? 0 : wideKeys.bytes());
  }
}
