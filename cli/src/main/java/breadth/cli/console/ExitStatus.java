package breadth.cli.console;

/** Exit statuses. */
public final class ExitStatus {
  /** Answered. "Impossible" is an answer. */
  public static final int OK = 0;

  /** An answer was wrong. */
  public static final int WRONG = 1;

  /** Bad usage or input, or output that could not be written. */
  public static final int BAD_INPUT = 2;

  /** A limit or the lack of memory stopped a search, or left a verdict undecided. */
  public static final int STOPPED = 3;

  /** A fault in Breadth itself. */
  public static final int FAULT = 70;

  /** What the ICPC package format wants of both kinds of validator. */
  public static final int ICPC_ACCEPTED = 42;

  public static final int ICPC_REJECTED = 43;

  private ExitStatus() {}

  /** Java itself fails with 1, so a launcher may ask for another number to stand for "wrong". */
  public static int forLauncher(int status) {
    return status == WRONG ? Integer.getInteger("breadth.wrong", WRONG) : status;
  }

  /** For a run that went on past its troubles. */
  public static int of(boolean anyInvalid, boolean anyStopped) {
    if (anyInvalid) {
      return BAD_INPUT;
    }
    return anyStopped ? STOPPED : OK;
  }
}
