package breadth.search.table;

import java.util.Arrays;

/** Codes for objects. Of those that are equal, the first to be added stands for them all. */
public final class ObjectCodebook<S> extends HashedCodebook<S> {
  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private final LongList fingerprints = new LongList();

  /** In pages, since storing new objects in one old array is slow work for the collector. */
  private Object[][] pages = {new Object[16]};

  @Override
  HashedCodebook<S> sibling() {
    return new ObjectCodebook<>();
  }

  @Override
  public long fingerprint(S state) {
    return Equality.hash(state);
  }

  @Override
  boolean matches(int code, S state, long fingerprint) {
    return fingerprints.get(code) == fingerprint && Equality.equal(state, state(code));
  }

  @Override
  void append(S state, long fingerprint) {
    if (!Equality.isNumbers(state)) {
      EqualityCheck.check(state);
    }
    int code = (int) fingerprints.size();
    if (code % PAGE == 0 || code == pages[0].length) {
      makeRoom(code);
    }
    pages[code >>> PAGE_BITS][code & (PAGE - 1)] = state;
    fingerprints.add(fingerprint);
  }

  private void makeRoom(int code) {
    int page = code >>> PAGE_BITS;
    if (page > 0) {
      pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
      pages[page] = new Object[PAGE];
    } else if (code > 0) {
      pages[0] = Arrays.copyOf(pages[0], 4 * code);
    }
  }

  @Override
  public boolean hasChanged(long code) {
    return fingerprint(state(code)) != fingerprints.get(code);
  }

  @Override
  @SuppressWarnings("unchecked")
  public S state(long code) {
    return (S) pages[(int) code >>> PAGE_BITS][(int) code & (PAGE - 1)];
  }

  @Override
  public long bytes() {
    return super.bytes() + fingerprints.bytes() + 4 * fingerprints.size();
  }
}
