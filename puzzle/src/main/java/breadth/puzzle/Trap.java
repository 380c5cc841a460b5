package breadth.puzzle;

/** Makes inputs of a kind that programs get wrong. */
@FunctionalInterface
public interface Trap {
  /**
   * One board's input, without the file's count or last line. A try that is empty, or that breaks
   * the format or a promise, is thrown away and another is made.
   *
   * @param canvas the size that is wanted, and the only dice to use, so that a seed repeats
   */
  String make(Canvas canvas);
}
