package breadth.toolkit.check;

import java.util.function.Supplier;

/**
 * One way to read a board's answer.
 *
 * @param next where the next board's answer would begin
 * @param layout how its lines differ from those that {@code solve} prints
 * @param boardVerdict worked out only for the reading that is chosen
 */
record Reading<S>(int next, Layout layout, Supplier<BoardVerdict<S>> boardVerdict) {
  /**
   * How answers sit on their lines.
   *
   * @param hasSpareLine whether one has an empty line before it, or a bare route is wrapped
   * @param sharesLine whether one has more words after it on its line
   * @param lacksEnd whether one that only the end of a line can mark has no such end
   */
  record Layout(boolean hasSpareLine, boolean sharesLine, boolean lacksEnd) {
    static final Layout USUAL = new Layout(false, false, false);

    Layout and(Layout other) {
      return new Layout(
          hasSpareLine || other.hasSpareLine,
          sharesLine || other.sharesLine,
          lacksEnd || other.lacksEnd);
    }

    boolean isUsual() {
      return equals(USUAL);
    }

    /** A line too many here and one too few there mean that words went to the wrong board. */
    boolean isPossible() {
      return !(hasSpareLine && lacksEnd);
    }
  }
}
