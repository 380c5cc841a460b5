package breadth.toolkit.check;

import breadth.toolkit.rules.OutputText;
import java.util.function.Supplier;

/**
 * The line feeds that {@code solve} prints around an answer's words.
 *
 * @param after with the one that ends the last line; all of them, if there is no word
 */
record Spacing(int before, int after, boolean isWordless) {
  static Spacing of(String answer) {
    if (answer.isBlank()) {
      return new Spacing(0, lineFeeds(answer) + 1, true);
    }
    return new Spacing(
        lineFeeds(answer) - lineFeeds(answer.stripLeading()),
        lineFeeds(answer) - lineFeeds(answer.stripTrailing()) + 1,
        false);
  }

  static int lineFeeds(String text) {
    return text.length() - text.replace("\n", "").length();
  }

  /** An answer with no word needs an empty line, except at the end of the output. */
  boolean fits(OutputText text, int from) {
    return !isWordless || text.lineFeeds(from) > 0 || text.hasEnded(from);
  }

  /** The reading of an answer whose last word ends at {@code end}. */
  <S> Reading<S> reading(OutputText text, int from, int end, Supplier<BoardVerdict<S>> verdict) {
    int feeds = Math.min(text.lineFeeds(end), after);
    boolean sharesLine = text.charAt(end) == ' ';
    return new Reading<>(
        sharesLine ? end + 1 : end + feeds,
        new LineBreaks(
            !isWordless && text.lineFeeds(from) > before, sharesLine, isWordless && feeds < after),
        verdict);
  }
}
