package breadth.toolkit.rules;

/** Leaves a puzzle's code early on the toolkit's own account, so it is no {@link RulesFault}. */
public final class Signal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why it is left. */
  public enum Reason {
    /** A move costs more than a 0-1 search allows. */
    DEARER_MOVE,
    /** A state is not a cell of the grid, so it has no index. */
    OFF_THE_GRID,
    /** The input that is being made up cannot be valid. */
    BAD_DRAFT
  }

  private final Reason reason;

  public Signal(Reason reason) {
    super(reason.name(), null, false, false);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
