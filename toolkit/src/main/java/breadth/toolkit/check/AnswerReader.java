package breadth.toolkit.check;

import java.util.List;
import java.util.Optional;

/** Reads one board's answer from any place in an output where it may begin. */
interface AnswerReader<S> {
  /**
   * Every reading that is right, or that a stopped search cannot fault.
   *
   * @param trustsLines whether a right answer that ends with its line needs no second reading
   */
  List<Reading<S>> right(int from, boolean trustsLines);

  /**
   * What was most likely meant, going by the lines, whether it is right or not.
   *
   * @param trustsLines whether an empty line is surely an answer, and not a gap between two
   */
  Reading<S> likeliest(int from, boolean trustsLines);

  /** Where the answer begins, after one whose end could not be found. */
  default int findStart(int from) {
    return from;
  }

  /** Where a later board's label is, if other words come before it. */
  default Optional<Integer> labelPast(int from) {
    return Optional.empty();
  }
}
