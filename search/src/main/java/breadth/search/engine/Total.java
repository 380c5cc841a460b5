package breadth.search.engine;

/** The cost so far plus the lower bound, and the same sum for the second cost. */
record Total(long cost, long second) {
  /** Above every real total. */
  static final Total NONE = new Total(Long.MAX_VALUE, Long.MAX_VALUE);

  boolean isAbove(long otherCost, long otherSecond) {
    return cost > otherCost || (cost == otherCost && second > otherSecond);
  }
}
