package breadth.puzzles.check;

import breadth.puzzles.check.Verdict.Kind;
import breadth.puzzles.input.Words;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Judges an answer that is one number, or the puzzle's phrase for "impossible". */
public final class Numbers {
  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9][0-9]*");

  private Numbers() {}

  /** Whether a judge would read this word as a number. */
  public static boolean isNumber(String word) {
    return NUMBER.matcher(word).matches();
  }

  /**
   * The answer is read before it is solved for, so a search that stops leaves the output in step.
   */
  public static Verdict judge(Answers answers, Supplier<String> solve, String impossible) {
    String theirs = answers.take(impossible) ? impossible : answers.next();
    if (theirs == null) {
      return Verdict.missing();
    }
    String right = solve.get();
    if (theirs.equals(right)) {
      return Verdict.right(theirs);
    }
    String said = "the output is " + Words.quote(theirs);
    if (theirs.equals(impossible)) {
      return new Verdict(Kind.FALSE_IMPOSSIBLE, said + ", but it can be done in " + right, theirs);
    }
    if (!isNumber(theirs)) {
      String expected = ", expected a number or " + Words.quote(impossible);
      return new Verdict(Kind.MALFORMED, said + expected, theirs);
    }
    Kind kind = right.equals(impossible) ? Kind.FALSE_POSSIBLE : Kind.WRONG_NUMBER;
    return new Verdict(kind, said + ", but the answer is " + Words.quote(right), theirs);
  }
}
