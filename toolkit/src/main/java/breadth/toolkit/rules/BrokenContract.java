package breadth.toolkit.rules;

import breadth.toolkit.read.BadInput;

/**
 * A puzzle does not do what its interface asks. The message is for its author: what was seen, and
 * then what to change.
 */
public final class BrokenContract extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BrokenContract(String... lines) {
    super(String.join("\n", lines));
  }

  /**
   * Runs a check of the rules, and lets no other fault of theirs out. A check asks about states and
   * boards that they may never have been meant for, and the real search reports what matters.
   */
  public static void alone(Runnable check) {
    try {
      check.run();
    } catch (RulesFault fault) {
      if (fault.isBrokenContract()) {
        throw fault;
      }
    } catch (BadInput refused) {
      // The reader did not take a board that was made for it.
    }
  }
}
