package breadth.toolkit.check;

import java.util.List;
import java.util.Optional;

/** Reads one board's answer, from any place in an output where it may begin. */
interface AnswerReader<S> {
  /**
   * Lists every reading that is right. If the search stopped, it lists those that may be right.
   *
   * @param stopsAtLineEnd whether to look no further once a right answer has ended with its line
   */
  List<Reading<S>> right(int from, boolean stopsAtLineEnd);

  /**
   * Reads what was most likely meant, whether it is right or not.
   *
   * @param hasOwnLines whether every answer has lines of its own, so that an empty line is one
   */
  Reading<S> likeliest(int from, boolean hasOwnLines);

  /** Where the next answer begins, if this one takes the rest of the line. */
  int pastLine(int at);

  /** Finds where this answer begins, after an answer whose end could not be found. */
  default int findStart(int from) {
    return from;
  }

  /** Finds a later board's label, such as "Case 2:", if other words come before it. */
  default Optional<Integer> labelAfterExtraWords(int from) {
    return Optional.empty();
  }
}
