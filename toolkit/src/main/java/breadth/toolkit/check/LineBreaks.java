package breadth.toolkit.check;

/**
 * How the line breaks of one or more answers differ from those that {@code solve} prints.
 *
 * @param hasExtraLine an answer has an empty line before it, or a bare route takes several lines
 * @param sharesLine more words follow an answer on its line
 * @param lacksLineEnd an answer that only a line break can end has no line break after it
 */
record LineBreaks(boolean hasExtraLine, boolean sharesLine, boolean lacksLineEnd) {
  static final LineBreaks USUAL = new LineBreaks(false, false, false);

  LineBreaks and(LineBreaks other) {
    return new LineBreaks(
        hasExtraLine || other.hasExtraLine,
        sharesLine || other.sharesLine,
        lacksLineEnd || other.lacksLineEnd);
  }

  boolean isUsual() {
    return !hasExtraLine && !sharesLine && !lacksLineEnd;
  }

  /** A line too many here and one too few there mean that words went to the wrong board. */
  boolean isPossible() {
    return !(hasExtraLine && lacksLineEnd);
  }
}
