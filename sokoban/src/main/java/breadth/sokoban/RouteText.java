package breadth.sokoban;

import breadth.toolkit.read.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the lines that answer a level from the notes around them. */
final class RouteText {
  private static final Pattern CODE = Pattern.compile("(?i)[lurd\\d()]+");
  private static final Pattern REVERSE = Pattern.compile("(?i)\\s*\\[[lurd\\d()\\[\\]* ]*");
  private static final Pattern COUNTS = Pattern.compile("\\s\\(?\\d{1,9}/\\d{1,9}\\)?$");
  private static final Pattern WORD = Pattern.compile("[A-Z][a-z]{2,7}");
  private static final Pattern NOTE =
      Pattern.compile("(?i)\\s*(;|::|(title|author|comment|id|collection)\\s*:)");
  private static final Pattern HEADER =
      Pattern.compile("(?i)[;\\s]*+(best |optimal )?(solution|save ?game|saved game|snapshot).*");
  private static final Pattern NO_WAY =
      Pattern.compile("(?i)(impossible|unsolvable|no solution)[.!]*");
  private static final Pattern REMARK =
      Pattern.compile("(\\d+) push(?:es)? in (\\d+) moves?|Invalid");
  private static final Pattern UNPROVED =
      Pattern.compile(
          "(\\d+) (push|move)e?s?(?:, the fewest;| in| with) (\\d+) (?:push|move)e?s?, not proved");

  private RouteText() {}

  /** What a line offers as an answer: the text after any label, and before any counts. */
  static String offered(String line) {
    return NOTE.matcher(line).lookingAt()
        ? ""
        : COUNTS.matcher(line.substring(line.lastIndexOf(':') + 1).strip()).replaceFirst("");
  }

  /** Without spaces, or the star with which SOK marks how far a saved game has been replayed. */
  static String code(String text) {
    return String.join("", Words.split(text, Integer.MAX_VALUE)).replace("*", "");
  }

  /** Whether the text could be the middle of a route. */
  static boolean isCode(String text) {
    return CODE.matcher(code(text)).matches();
  }

  static boolean isRoute(String text) {
    return RowShapes.hasAny(text, "lurdLURD") && isCode(text);
  }

  /** SOK saves games that are played backwards too. They begin with a jump in brackets. */
  static boolean isReversed(String line) {
    return REVERSE.matcher(line).matches();
  }

  static boolean isImpossible(String text) {
    return NO_WAY.matcher(text).matches();
  }

  static String counts(long pushes, long moves) {
    return Words.count(pushes, "push") + " in " + Words.count(moves, "move");
  }

  /** What {@code solve} says above a route or in place of one, as it would spell it. */
  static Optional<String> remark(String words) {
    Matcher unproved = UNPROVED.matcher(words);
    if (unproved.matches()) {
      long first = Words.number(unproved.group(1));
      long second = Words.number(unproved.group(3));
      return Optional.of(
          unproved.group(2).equals("push") ? counts(first, second) : counts(second, first));
    }
    Matcher remark = REMARK.matcher(words);
    if (!remark.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        remark.group(1) == null
            ? words
            : counts(Words.number(remark.group(1)), Words.number(remark.group(2))));
  }

  /** What {@code solve} prints for a search that gave up. */
  static boolean isStopped(String line) {
    return line.startsWith("Stopped:");
  }

  /** What it prints next, if that search has a route. */
  static boolean isUnproved(String line) {
    return UNPROVED.matcher(line.strip()).matches();
  }

  /** A route by its letters, but more likely a name: "Dull", or "L1". */
  static boolean isName(String text) {
    return WORD.matcher(text).matches() || !RunLength.isSound(code(text));
  }

  /** A line such as "Solution/Moves 23/6", which may stand above a route. */
  static boolean isHeader(String line) {
    return HEADER.matcher(line).matches();
  }
}
