package breadth.search.table;

/** Gives each distinct state a small number, so that the searches need only know longs. */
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

  /** Whether the state is of a kind that cannot change, and is known to be compared by value. */
  boolean isSurelyValue(S state);

  /** Whether the state's fingerprint rests on a hashCode, which many states may share. */
  default boolean usesHashCode(long code) {
    return false;
  }

  /** Whether the state's fingerprint is no longer the one that it came with. */
  default boolean hasChanged(long code) {
    return false;
  }

  /** Every code so far is below this. */
  long bound();

  /** Whether a number below the bound is some state's code. */
  default boolean has(long code) {
    return true;
  }

  long bytes();
}
