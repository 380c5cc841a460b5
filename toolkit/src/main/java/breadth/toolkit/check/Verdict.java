package breadth.toolkit.check;

import breadth.search.Outcome;
import breadth.toolkit.read.Words;
import breadth.toolkit.solve.OutputLines;

/**
 * What is wrong with an answer, if anything.
 *
 * @param reason in words that are safe to print
 * @param answer what was answered, raw: a number, a route in the puzzle's letters, or a phrase
 */
public record Verdict(Kind kind, String reason, String answer) {
  private static final int LONGEST_QUOTE = 120;

  /** Shrinking a failing input keeps this the same. */
  public enum Kind {
    RIGHT,
    WRONG_NUMBER,
    ILLEGAL,
    UNFINISHED,
    NOT_BEST,
    OTHER_BEST,
    FALSE_IMPOSSIBLE,
    FALSE_POSSIBLE,
    MALFORMED,
    MISSING,
    EXTRA,
    /** Legal as far as can be told, but a limit stopped the search for the best. */
    UNDECIDED,
    CRASH,
    TIME_OUT,
    FLOOD
  }

  public static Verdict right(String answer) {
    return new Verdict(Kind.RIGHT, "right", answer);
  }

  public static Verdict missing() {
    return new Verdict(Kind.MISSING, "the output ends before this answer", "");
  }

  /** For words that come after {@code answer}, such as "last answer", and belong to no board. */
  public static Verdict extra(String answer, String words) {
    return new Verdict(
        Kind.EXTRA, "the output goes on after the " + answer + ": " + Words.quote(words), words);
  }

  /**
   * An answer in quotes. A judge's sentence is shown whole, since its fault may be its full stop.
   */
  static String quote(String answer) {
    return answer.length() <= LONGEST_QUOTE
        ? "'" + Words.printable(answer.strip()) + "'"
        : Words.quote(answer);
  }

  /** {@code known} is what can be said all the same, to begin the reason with. */
  static Verdict undecided(String known, Outcome.Stopped<?> stop, String answer) {
    return new Verdict(
        Kind.UNDECIDED,
        known + "the search for the best stopped: " + OutputLines.why(stop),
        answer);
  }

  public boolean isRight() {
    return kind == Kind.RIGHT;
  }

  /** Whether it is right, or a stopped search could not show that it is wrong. */
  boolean mayBeRight() {
    return kind == Kind.RIGHT || kind == Kind.UNDECIDED;
  }

  public boolean isAboutFormat() {
    return kind == Kind.MALFORMED || kind == Kind.MISSING || kind == Kind.EXTRA;
  }
}
