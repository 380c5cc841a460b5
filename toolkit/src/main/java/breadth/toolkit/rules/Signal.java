package breadth.toolkit.rules;

/** Leaves a puzzle's code early on the toolkit's own account, so it is no {@link RulesFault}. */
public final class Signal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Signal(String reason) {
    super(reason, null, false, false);
  }
}
