package breadth.judge.check;

import breadth.toolkit.check.Verdict;
import breadth.toolkit.read.Encoding.Oddity;
import breadth.toolkit.read.Words;
import java.io.File;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The outcomes of a checker that is built on testlib.h, and how it words them.
 *
 * <pre>{@code
 * Testlib outcome = Testlib.of(verdict);
 * System.err.println(outcome.line("3 boards")); // ok 3 boards
 * }</pre>
 */
public enum Testlib {
  OK("ok", "accepted"),
  WRONG_ANSWER("wrong answer", "wrong-answer"),
  WRONG_FORMAT("wrong output format", "presentation-error"),
  FAIL("FAIL", "fail");

  private final String words;
  private final String inXml;

  Testlib(String words, String inXml) {
    this.words = words;
    this.inXml = inXml;
  }

  /** Such a checker passes over a byte-order mark, if it is UTF-8's. */
  public static Set<Oddity> allowedOddities() {
    return Set.of(Oddity.BYTE_ORDER_MARK);
  }

  /** An output that cannot be opened is the contestant's fault. Empty if this one can be. */
  public static Optional<Verdict> ifUnreadable(String output) {
    File file = new File(output);
    return file.canRead() && !file.isDirectory()
        ? Optional.empty()
        : Optional.of(
            new Verdict(
                Verdict.Kind.MISSING, "cannot open the output " + Words.printable(output), ""));
  }

  public static Testlib of(Verdict verdict) {
    if (verdict.kind() == Verdict.Kind.UNDECIDED) {
      return FAIL;
    }
    return verdict.isRight() ? OK : verdict.isAboutFormat() ? WRONG_FORMAT : WRONG_ANSWER;
  }

  /** What the checker prints on standard error. */
  public String line(String reason) {
    return words + " " + reason;
  }

  /**
   * The report for {@code -appes}. It is all in ASCII, so that the encoding which testlib declares
   * is true.
   */
  public String xml(String reason) {
    String text =
        reason
            .codePoints()
            .map(symbol -> symbol < ' ' || symbol == 0xFFFE || symbol == 0xFFFF ? ' ' : symbol)
            .mapToObj(
                symbol ->
                    symbol > '~' || "&<>\"".indexOf(symbol) >= 0
                        ? "&#" + symbol + ";"
                        : Character.toString(symbol))
            .collect(Collectors.joining());
    return "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">%s</result>\n"
        .formatted(inXml, text);
  }
}
