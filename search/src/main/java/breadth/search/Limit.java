package breadth.search;

/** Why a search gave up. See {@link Limits}. */
public enum Limit {
  /** Every route that is left costs more than allowed. */
  COST,
  /** It settled more states than allowed. */
  STATES,
  /** Its tables outgrew their allowance, or the heap was nearly full. */
  MEMORY,
  /** Its time ran out. */
  TIME,
  /** It was cancelled, or its thread was interrupted. */
  CANCELLED,
  /** Its files outgrew their allowance. Only a search on disk stops for this. */
  DISK
}
