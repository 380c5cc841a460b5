package breadth.search.engine;

import breadth.search.table.Indices;
import breadth.search.table.Visited;
import breadth.search.table.VisitedBits;
import breadth.search.table.VisitedBytes;
import breadth.search.table.VisitedHashes;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Longs and indices are their own codes; they differ only in the set that suits them. */
@SuppressWarnings("serial") // Only a space that goes to a cluster need be serializable.
public final class LongCoding implements Coding<Long>, Serializable {
  private static final long serialVersionUID = 1;

  public static final long UNBOUNDED = -1;

  /** Beyond this a byte for each state no longer fits a cache, and a bit for each is faster. */
  private static final long MOST_FOR_BYTES = 1 << 22;

  private static final long MOST_IN_MEMORY = 1L << 35;

  private final CodedSpace space;
  public final long size;
  final byte @Nullable [] blocked;

  public LongCoding(CodedSpace space, long size, byte @Nullable [] blocked) {
    this.space = space;
    this.size = size;
    this.blocked = blocked;
  }

  @Override
  public CodedSpace space() {
    return space;
  }

  @Override
  public long code(Long state) {
    Coding.requireState(state);
    return size == UNBOUNDED ? state : Indices.check(state, size);
  }

  @Override
  public boolean knows(Long state) {
    Coding.requireState(state);
    return size == UNBOUNDED || (state >= 0 && state < size && isOpen(state));
  }

  @Override
  public boolean isOpen(long code) {
    if (size != UNBOUNDED) {
      Indices.check(code, size);
    }
    return blocked == null || blocked[(int) code] == 0;
  }

  @Override
  public boolean allows(Long state) {
    return knows(state);
  }

  @Override
  public long fingerprint(long code) {
    return code;
  }

  @Override
  public Long state(long code) {
    return code;
  }

  @Override
  public List<Long> states(long[] codes) {
    return new Boxed(codes);
  }

  @Override
  public Visited newVisited(Budget budget, int threads) {
    if (size == UNBOUNDED) {
      return new VisitedHashes(threads == 1 ? budget.spareBytes() : 0);
    }
    requireFitsMemory();
    if (blocked != null || size <= MOST_FOR_BYTES) {
      budget.reserve(size);
      return new VisitedBytes(blocked != null ? blocked.clone() : new byte[(int) size]);
    }
    budget.reserve(size / 8);
    return new VisitedBits(size);
  }

  void requireFitsMemory() {
    if (size > MOST_IN_MEMORY) {
      throw new IllegalArgumentException(
          "a table in memory holds at most 2^35 indices, not %d: use Search.ofLongs, or search on disk"
              .formatted(size));
    }
  }

  @Override
  public Coding<Long> blank(int threads) {
    return this;
  }

  @Override
  public long bytes() {
    return 0;
  }

  private static final class Boxed extends AbstractList<Long> {
    private final long[] codes;

    Boxed(long[] codes) {
      this.codes = codes;
    }

    @Override
    public Long get(int index) {
      return codes[index];
    }

    @Override
    public int size() {
      return codes.length;
    }
  }
}
