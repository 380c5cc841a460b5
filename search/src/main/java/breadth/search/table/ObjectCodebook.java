package breadth.search.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Codes for objects. Of those that are equal, the first to be added stands for them all. Packed
 * records move from the hash table to a {@link DirectTable} once they fill enough of one.
 */
public final class ObjectCodebook<S> extends HashedCodebook<S> {
  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private static final int LEAST_FOR_DIRECT = 256;
  private static final int MOST_DIRECT_BITS = 30;
  private static final int MOST_ENTRIES_PER_STATE = 8;

  private final Fingerprints fingerprinter;
  private final LongList fingerprints = new LongList();

  /** In pages, since storing new objects in one old array is slow work for the collector. */
  private Object[][] pages = {new Object[16]};

  /** The bits in which some exact fingerprint differs from the first. */
  private long varying;

  /** A state that it covers is looked up here, and never in the hash table. */
  private @Nullable DirectTable direct;

  public ObjectCodebook() {
    this(new Fingerprints());
  }

  private ObjectCodebook(Fingerprints fingerprinter) {
    this.fingerprinter = fingerprinter;
  }

  @Override
  HashedCodebook<S> sibling() {
    return new ObjectCodebook<>(fingerprinter);
  }

  @Override
  public long fingerprint(S state) {
    return fingerprinter.of(state);
  }

  @Override
  long code(S state, long fingerprint) {
    long code = directCode(state, fingerprint);
    return code == ABSENT ? hashedCode(state, fingerprint) : code;
  }

  /** The state's code if that takes no hashing, or else {@link #ABSENT}. */
  long directCode(S state, long fingerprint) {
    DirectTable table = direct;
    if (table == null || !table.covers(fingerprint)) {
      return ABSENT;
    }
    int index = table.indexOf(fingerprint);
    int entry = table.entries[index];
    if (entry == 0) {
      entry = number(state, fingerprint) + 1;
      table.entries[index] = entry;
    }
    return entry - 1L;
  }

  @Override
  long find(S state, long fingerprint) {
    if (direct != null && direct.covers(fingerprint)) {
      return direct.entries[direct.indexOf(fingerprint)] - 1L;
    }
    return super.find(state, fingerprint);
  }

  private long hashedCode(S state, long fingerprint) {
    long code = super.code(state, fingerprint);
    long first = fingerprints.get(0);
    if (Fingerprints.isExact(fingerprint) && Fingerprints.isExact(first)) {
      varying |= fingerprint ^ first;
      int bits = Long.bitCount(varying);
      if (bound() >= LEAST_FOR_DIRECT
          && bits <= MOST_DIRECT_BITS
          && 1L << bits <= MOST_ENTRIES_PER_STATE * bound()) {
        moveTo(new DirectTable(first, varying));
      }
    }
    return code;
  }

  /** Each table is at least twice the last, so all the moving takes linear time. */
  private void moveTo(DirectTable table) {
    for (int code = 0; code < fingerprints.size(); code++) {
      enter(table, code);
    }
    direct = table;
  }

  private void enter(DirectTable table, int code) {
    long fingerprint = fingerprints.get(code);
    if (table.covers(fingerprint)) {
      table.entries[table.indexOf(fingerprint)] = code + 1;
    }
  }

  @Override
  boolean matches(int code, S state, long fingerprint) {
    return fingerprints.get(code) == fingerprint
        && (Fingerprints.isExact(fingerprint) || Equality.equal(state, state(code)));
  }

  @Override
  void append(S state, long fingerprint) {
    if (!Fingerprints.isExact(fingerprint)) {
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
  public boolean usesHashCode(long code) {
    return !Fingerprints.isExact(fingerprints.get(code));
  }

  @Override
  public boolean hasChanged(long code) {
    return fingerprint(state(code)) != fingerprints.get(code);
  }

  @Override
  public boolean isSurelyValue(S state) {
    return state instanceof String
        || state instanceof Integer
        || state instanceof Long
        || Fingerprints.isExact(fingerprint(state));
  }

  @Override
  @SuppressWarnings("unchecked")
  public S state(long code) {
    return (S) pages[(int) code >>> PAGE_BITS][(int) code & (PAGE - 1)];
  }

  @Override
  public long bytes() {
    long entries = direct == null ? 0 : direct.entries.length;
    return super.bytes() + fingerprints.bytes() + 4 * (fingerprints.size() + entries);
  }
}
