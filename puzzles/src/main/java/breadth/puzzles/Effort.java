package breadth.puzzles;

import breadth.search.Limits;

/** How much is asked of a solver. */
public final class Effort {
  /** Only what the judge wants, and no limit: a puzzle may answer with its kernel. */
  public static final Effort ANSWER = new Effort(false, Limits.defaults());

  public static final Effort EVIDENCE = new Effort(true, Limits.defaults());

  private final boolean evidence;
  private final Limits limits;

  private Effort(boolean evidence, Limits limits) {
    this.evidence = evidence;
    this.limits = limits;
  }

  /** Evidence, under limits. Only the engine minds limits, and it gives evidence anyway. */
  public static Effort within(Limits limits) {
    return new Effort(true, limits);
  }

  /** Whether the solution must be able to show itself. */
  public boolean evidence() {
    return evidence;
  }

  public Limits limits() {
    return limits;
  }

  /** The same, with the clock running, for the several searches that one board may take. */
  public Effort startingNow() {
    return new Effort(evidence, limits.startingNow());
  }
}
