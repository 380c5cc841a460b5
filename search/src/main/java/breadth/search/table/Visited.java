package breadth.search.table;

/** The states that a search has settled. It takes them in batches, so each loop stays tight. */
public interface Visited {
  /**
   * Adds {@code states[from..to)} and copies the ones that are new, in order, to the start of
   * {@code fresh}, which has room for them all. Threads may call this at once if each keeps to its
   * own {@link #part}.
   *
   * @return how many were new
   */
  int admit(long[] states, int from, int to, long[] fresh);

  boolean contains(long state);

  /** Which of {@code parts} threads may admit this state. */
  default int part(long state, int parts) {
    // Runs of 512 neighbours share a part, so no two threads write to one cache line.
    return Hashing.below(Hashing.mix(state >>> 9), parts);
  }

  /** Does any growing that threads must not do at once. Called before each round of admitting. */
  default void makeRoom() {}

  /** All its states, in no order. Only the sets that hold a codebook's codes can list them. */
  default LongList codes() {
    throw new UnsupportedOperationException();
  }

  long bytes();
}
