package breadth.search;

/**
 * How a space has stated its costs so far. Where states are numbers, {@code add(next, cost)}
 * compiles as {@code add(move, next)}, and the search would walk among the costs.
 */
final class CostUse {
  /** For a state that no int could have been taken for. */
  static final long NOT_A_NUMBER = -1;

  boolean stated;
  private boolean omitted;

  /** The bits of all the states that came with a move number and no cost. */
  private long stateBits;

  void omitted(long state) {
    omitted = true;
    stateBits |= state;
  }

  void include(CostUse other) {
    stated |= other.stated;
    omitted |= other.omitted;
    stateBits |= other.stateBits;
  }

  /** Refuses a weighted search if no move stated a cost, and every state given could be one. */
  void check(Costs costs) {
    long mostCost = costs == Costs.ANY ? Integer.MAX_VALUE : 1;
    if (costs != Costs.UNIT && omitted && !stated && (stateBits & ~mostCost) == 0) {
      throw new IllegalArgumentException(
          "the search has Costs.%s, but no move stated a cost: add(a, b) takes a move's number and the next state, so write add(move, next, cost)"
              .formatted(costs));
    }
  }
}
