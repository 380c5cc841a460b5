package breadth.search.table;

/** Gives each distinct state a number, so that the searches need only know longs. */
public interface Codebook<S> extends Encoder<S> {
  /** What {@link #find} returns for a state that has no code. */
  long ABSENT = -1;

  /** The state's code, which is new if the state is. */
  @Override
  long code(S state);

  long find(S state);

  S state(long code);

  /** A number that equal states share, and that other states seldom do. */
  long fingerprint(S state);

  /** Whether the state's fingerprint is no longer the one that it came with. */
  default boolean hasChanged(long code) {
    return false;
  }

  /** Whether a copy that {@link #state} made for this code is no longer that state. */
  default boolean copyHasChanged(long code, S copy) {
    return false;
  }

  /** Every code so far is below this. */
  long bound();

  /** Whether a number below the bound is some state's code. */
  default boolean has(long code) {
    return true;
  }

  /** The codes that have been given. */
  default LongList codes() {
    LongList codes = new LongList();
    for (long code = 0, bound = bound(); code < bound; code++) {
      if (has(code)) {
        codes.add(code);
      }
    }
    return codes;
  }

  /** Whether the bound is low enough for a table with a bit for each code. */
  default boolean isDense() {
    return true;
  }

  /** The book of those states that are kept as they came, and not packed. */
  default Codebook<S> objects() {
    return this;
  }

  long bytes();
}
