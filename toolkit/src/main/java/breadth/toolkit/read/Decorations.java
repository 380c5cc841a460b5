package breadth.toolkit.read;

import java.util.List;
import java.util.Locale;

/**
 * The lines that come along when an input is copied from a statement or from Markdown. Only their
 * shape is known here: a line that the puzzle can read as data is never one of them.
 */
public final class Decorations {
  static final int LONGEST = 200;

  private static final String MARKS = "#*:：【】0123456789";
  private static final List<String> INPUT =
      List.of(
          "input sampleinput inputsample exampleinput sample example test testcase 输入 输入样例 样例输入 样例"
              .split(" "));
  private static final List<String> OUTPUT =
      List.of(
          "output sampleoutput outputsample exampleoutput expectedoutput 输出 输出样例 样例输出".split(" "));

  private Decorations() {}

  /** A fence or a heading. */
  static boolean isDecoration(String line) {
    return line.length() <= LONGEST
        && (isFence(line) || isHeading(line) || INPUT.contains(label(line)) || isOutput(line));
  }

  /** Whether a line starts like a fence, which is enough where no data can start so. */
  public static boolean startsLikeFence(String line) {
    int start = Words.skipSpaces(line, 0);
    return line.startsWith("```", start) || line.startsWith("~~~", start);
  }

  /** Whether a line is a Markdown fence, with at most a language's name after it. */
  static boolean isFence(String line) {
    return startsLikeFence(line) && line.strip().matches("(`+|~+) ?[a-z]*");
  }

  /** The heading of a statement's answers, which must not be read as more boards. */
  static boolean isOutput(String line) {
    return OUTPUT.contains(label(line));
  }

  /** Whether a line is words for people, and not data in these symbols with a typing error. */
  static boolean isProse(String line, String symbols) {
    long letters =
        line.codePoints()
            .filter(one -> Character.isLetter(one) && symbols.indexOf(one) < 0)
            .count();
    return letters >= 3 && 2 * letters >= line.strip().length();
  }

  private static boolean isHeading(String line) {
    return line.contains("# ") && line.strip().matches("#{1,6} [^#]*\\p{L}{2}[^#]*(#\\d+)?");
  }

  /** The words run together, without the marks, number and Copy button around them. */
  private static String label(String line) {
    StringBuilder letters = new StringBuilder();
    for (int at = 0; at < line.length(); at++) {
      char symbol = line.charAt(at);
      if (!Words.isSpace(symbol) && MARKS.indexOf(symbol) < 0) {
        letters.append(symbol);
      }
    }
    return letters.toString().toLowerCase(Locale.ROOT).replace("copy", "").replace("复制", "");
  }
}
